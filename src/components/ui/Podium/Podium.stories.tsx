import type { Meta, StoryObj } from '@storybook/react-vite';
import { Podium } from './Podium';

const meta = {
  title: 'UI/Pieces/Podium',
  component: Podium,
  parameters: {
    usage: {
      when: 'For the first places of a finished game or a ranking.',
      do: 'Follow it with the whole ranking, in a list.',
      dont: 'Use it while the order can still change.',
    },
  },
  args: {
    places: [1, 1, 3].map((position, seat) => ({
      position,
      name: `joueur${seat + 1}`,
      detail: `${60 - position} points`,
    })),
  },
} satisfies Meta<typeof Podium>;
export default meta;
type Story = StoryObj<typeof meta>;

export const SharedVictory: Story = {};
