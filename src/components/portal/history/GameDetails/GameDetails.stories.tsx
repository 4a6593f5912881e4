import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { playerOf } from '../../../../protocol/state';
import { moments } from '../../../megawatt/moments';
import { asRated } from '../../../stories/results';
import { atSize } from '../../../stories/screens';
import { loadGameWords } from '../../text/gameWords';
import { RewatchLinks } from '../RewatchLinks/RewatchLinks';
import { GameDetails } from './GameDetails';

const meta = {
  title: 'Portal/Lobby/GameDetails',
  component: GameDetails,
  loaders: [() => loadGameWords('megawatt', 'en')],
  parameters: { stage: 'screen' },
  args: {
    gamekey: 'megawatt',
    backHref: '#lobby',
    children: <RewatchLinks seatHref="#seat" publicHref="#public" />,
  },
} satisfies Meta<typeof GameDetails>;
export default meta;
type Story = StoryObj<typeof meta>;

const results = moments.view('game-won').state.results ?? [];

export const SortedByPosition: Story = {
  args: {
    scores: results
      .toReversed()
      .map((result) => ({ ...result, nbPlayers: 4, day: 18, month: 12, year: 2023 })),
  },
  async play({ canvas }) {
    await expect(canvas.getAllByRole('rowheader')[0]).toHaveTextContent('joueur4');
    await expect(canvas.getByText('18/12/23')).toBeVisible();
    await expect(canvas.getAllByText(/^\d+ cities$/)).toHaveLength(3);
  },
};
/** Written: a line with no phrase shows as it was sent. */
export const NamesThatTheServerGives: Story = {
  args: {
    scores: ['Bot rouge', 'Compte supprimé'].map((username, index) => ({
      username,
      position: index + 1,
      score: 1 - index,
      breakdown: [{ label: 'Bonus', value: 2 }],
      nbPlayers: 2,
      day: 18,
      month: 12,
      year: 2023,
    })),
  },
  async play({ canvas }) {
    await expect(canvas.getByRole('rowheader', { name: 'Bot red' })).toBeVisible();
    await expect(canvas.getByRole('row', { name: 'Bonus 2 2' })).toBeVisible();
    await expect(canvas.getByRole('rowheader', { name: /^Deleted account/ })).toBeVisible();
    await expect(canvas.getByText('1 city')).toBeVisible();
  },
};
const { state } = asRated(moments.view('results'));

export const WithItsChart: Story = {
  tags: ['full'],
  globals: atSize('desktop'),
  args: {
    scores: (state.results ?? []).map((result) => ({
      ...result,
      color: playerOf(state, result.userId)?.color ?? undefined,
      nbPlayers: 4,
      day: 18,
      month: 12,
      year: 2023,
    })),
  },
  async play({ canvas }) {
    await expect(canvas.getByRole('figure', { name: 'Cities by round' })).toBeVisible();
    await expect(canvas.getByRole('row', { name: 'Cities powered 17 16 15 12' })).toBeVisible();
    await expect(canvas.getByText('9 rounds · 1 h 24')).toBeVisible();
  },
};
export const NoScores: Story = { args: { scores: [] } };
