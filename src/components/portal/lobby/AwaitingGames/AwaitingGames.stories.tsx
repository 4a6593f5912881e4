import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { AwaitingGames } from './AwaitingGames';

const meta = {
  title: 'Portal/Lobby/AwaitingGames',
  component: AwaitingGames,
  tags: ['full'],
  args: {
    games: [
      { gamekey: 'megawatt', href: '#first' },
      { gamekey: 'terraforming', href: '#second' },
    ],
  },
} satisfies Meta<typeof AwaitingGames>;
export default meta;

export const LeadsToTheMostPressing: StoryObj<typeof meta> = {
  async play({ canvas }) {
    await expect(canvas.getByText('It is your turn in 2 games')).toBeVisible();
    await expect(canvas.getByRole('link', { name: 'Play' })).toHaveAttribute('href', '#first');
  },
};
