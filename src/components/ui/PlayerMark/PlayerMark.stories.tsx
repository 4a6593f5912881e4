import type { Meta, StoryObj } from '@storybook/react-vite';
import { COLOR_NAMES } from '../../../protocol/colors';
import { PlayerMark } from './PlayerMark';

const meta = {
  title: 'UI/Pieces/PlayerMark',
  component: PlayerMark,
  parameters: {
    usage: {
      when: 'Wherever a piece or a name belongs to a player.',
      do: 'Set it on a `disc` over a map or a picture.',
      dont: 'Show a player by a coloured dot alone.',
    },
  },
  args: { color: 'red', size: 36 },
} satisfies Meta<typeof PlayerMark>;
export default meta;
type Story = StoryObj<typeof meta>;

export const EveryColour: Story = {
  render: (args) => (
    <>
      {[false, true].map((disc) => (
        <p key={String(disc)}>
          {COLOR_NAMES.map((color) => (
            <PlayerMark key={color} {...args} color={color} disc={disc} label={color} />
          ))}
        </p>
      ))}
    </>
  ),
};
