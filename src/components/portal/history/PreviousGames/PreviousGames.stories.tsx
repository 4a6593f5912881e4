import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { PREVIOUS_GAMES } from '../../../stories/portal';
import { PreviousGames } from './PreviousGames';

const meta = {
  title: 'Portal/Lobby/PreviousGames',
  component: PreviousGames,
  args: { games: PREVIOUS_GAMES, hrefOf: () => '#details' },
} satisfies Meta<typeof PreviousGames>;
export default meta;
type Story = StoryObj<typeof meta>;

export const NewestFirst: Story = {
  async play({ canvas }) {
    await expect(canvas.getAllByText(/\d\d\/\d\d/).map((date) => date.textContent.trim())).toEqual([
      '02/01/24',
      '15/12/23',
      '09/12/23',
      '28/11/23',
    ]);
    await expect(canvas.getByText('15 cities')).toBeVisible();
    await expect(canvas.getByText('61 points')).toBeVisible();
  },
};
export const ALostSoloGame: Story = {
  tags: ['full'],
  args: {
    games: PREVIOUS_GAMES.slice(0, 1).map((game) => ({
      ...game,
      position: 1,
      nbPlayers: 1,
      won: false,
    })),
  },
  async play({ canvas }) {
    await expect(canvas.getByText('Solo: lost').parentElement).not.toHaveAttribute('data-won');
  },
};
export const Empty: Story = {
  args: { games: [] },
  async play({ canvas }) {
    await expect(canvas.getByText('No previous game recorded')).toBeVisible();
  },
};
export const Failure: Story = { args: { games: undefined, hasFailed: true } };
