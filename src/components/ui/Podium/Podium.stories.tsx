import type { Meta, StoryObj } from '@storybook/react-vite';
import { Podium } from './Podium';

const meta = {
  title: 'UI/Pieces/Podium',
  component: Podium,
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
