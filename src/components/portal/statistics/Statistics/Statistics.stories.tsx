import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { atSize } from '../../../stories/screens';
import { GENERAL_STATS, USER_STATS } from '../../../stories/statistics';
import { loadGameWords } from '../../text/gameWords';
import { PlayerStatistics } from '../PlayerStatistics/PlayerStatistics';
import { Statistics } from './Statistics';

const meta = {
  title: 'Portal/Statistics/Statistics',
  component: Statistics,
  loaders: [() => loadGameWords('terraforming', 'en')],
  parameters: { stage: 'screen' },
  args: {
    stats: GENERAL_STATS,
    userId: 'joueur1',
    onChoose: fn(),
    backHref: '#lobby',
    children: <PlayerStatistics stats={USER_STATS} />,
  },
} satisfies Meta<typeof Statistics>;
export default meta;
type Story = StoryObj<typeof meta>;

export const OnADesktop: Story = { globals: { ...atSize('desktop'), language: 'fr' } };
export const ChoosingAPlayer: Story = {
  globals: atSize('smallPhone'),
  async play({ args, canvas, userEvent }) {
    await userEvent.selectOptions(canvas.getByRole('combobox', { name: 'Player' }), 'joueur3');
    await expect(args.onChoose).toHaveBeenCalledWith('joueur3');
  },
};
export const SearchingAmongMany: Story = {
  tags: ['full'],
  args: { stats: { ...GENERAL_STATS, users: [] }, search: 'zo', onSearch: fn() },
  async play({ args, canvas, userEvent }) {
    await expect(canvas.getByText('No player has that name.')).toBeVisible();
    await userEvent.type(canvas.getByRole('searchbox', { name: 'Find a player' }), 'e');
    await expect(args.onSearch).toHaveBeenLastCalledWith('zoe');
  },
};
export const NoGame: Story = {
  args: { stats: { ...GENERAL_STATS, nbGames: 0, users: [], sample: false } },
  async play({ canvas }) {
    await expect(canvas.getByText('No game has been finished yet.')).toBeVisible();
    await expect(canvas.queryByRole('combobox')).toBeNull();
  },
};
