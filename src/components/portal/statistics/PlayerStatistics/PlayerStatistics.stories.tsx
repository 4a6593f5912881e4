import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { USER_STATS } from '../../../stories/statistics';
import { loadGameWords } from '../../text/gameWords';
import { PlayerStatistics } from './PlayerStatistics';

const meta = {
  title: 'Portal/Statistics/PlayerStatistics',
  component: PlayerStatistics,
  loaders: [() => loadGameWords('terraforming', 'en')],
} satisfies Meta<typeof PlayerStatistics>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Rounding: Story = {
  args: {
    stats: {
      ...USER_STATS,
      global: {
        nbGames: 3,
        nbWins: 1,
        averagePosition: 5 / 3,
        averageTime: 754_000,
        totalTimeInGame: 15_300_000,
      },
      total: { ...USER_STATS.total, totalCity: 11 },
    },
  },
  async play({ canvas }) {
    await expect(canvas.getByText('1.667')).toBeVisible();
    await expect(canvas.getByText('4 h 15 min')).toBeVisible();
    await expect(canvas.getByRole('row', { name: /^Cities 11 3\.7 / })).toBeVisible();
  },
};

export const AGameWasLeft: Story = {
  args: {
    stats: {
      ...USER_STATS,
      global: { ...USER_STATS.global, nbGames: 19, nbCompleted: 18 },
      total: { ...USER_STATS.total, totalCity: 99 },
    },
  },
  async play({ canvas }) {
    await expect(canvas.getByRole('row', { name: /^Cities 99 5\.5 / })).toBeVisible();
  },
};
