import type { Meta, StoryObj } from '@storybook/react-vite';
import type { Sky } from '../../../catalogue/definition';
import { gameIcon } from '../../../catalogue/gameIcon';
import { Scene } from './Scene';
import { SKIES } from './skies';

const meta = {
  title: 'UI/Pieces/Scene',
  component: Scene,
  parameters: {
    usage: {
      when: 'For the picture of a card or a game’s box.',
      do: 'Keep one sky for a family of cards, and change the subject.',
      dont: 'Put in it anything that a player needs in order to decide.',
    },
  },
  args: { sky: 'ember', seed: 'dome', ratio: 2, subject: gameIcon('habitat-dome') },
} satisfies Meta<typeof Scene>;
export default meta;
type Story = StoryObj<typeof meta>;

export const EverySky: Story = {
  render: (args) => (
    <div style={{ display: 'grid', gridTemplateColumns: '1fr 1fr', gap: 8 }}>
      {(Object.keys(SKIES) as Sky[]).map((sky) => (
        <Scene key={sky} {...args} sky={sky} />
      ))}
    </div>
  ),
};
