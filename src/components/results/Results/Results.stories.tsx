import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, within } from 'storybook/test';
import { playersOf } from '../../../protocol/state';
import type { ViewProps } from '../../frame/game';
import { megawatt } from '../../megawatt/game';
import { moments } from '../../megawatt/moments';
import { asRated, withTable } from '../../stories/results';
import { atSize } from '../../stories/screens';
import { translatedBy } from '../../stories/translated';
import { Results } from './Results';

const lost = moments.view('game-lost');

const meta = {
  title: 'Frame/Phases/Results',
  component: Results,
  decorators: [translatedBy(megawatt)],
  parameters: { stage: 'panel' },
  args: { ...lost, results: lost.state.results ?? [], counts: 'cities', backHref: '#lobby' },
} satisfies Meta<typeof Results>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Lost: Story = {
  async play({ canvas }) {
    await expect(canvas.getByRole('heading', { name: 'joueur4 gagne' })).toBeVisible();
    // This game was recorded before points were kept.
    await expect(canvas.queryByRole('figure')).toBeNull();
    await expect(canvas.queryByRole('button')).toBeNull();
    await expect(canvas.getByRole('link')).toHaveAccessibleName('Retour aux tables');
  },
};

const [best, ...others] = lost.state.results ?? [];

/** Written: the seat with the best score was left, and a bot finished it. */
export const WithALeaver: Story = {
  args: {
    state: {
      ...lost.state,
      networkPlayers: playersOf(lost.state).map((player) =>
        player.userId === best?.userId ? { ...player, bot: true, replacedAt: 0 } : player,
      ),
    },
    results: [
      ...others.map((result) => ({ ...result, position: result.position - 1 })),
      ...(best ? [{ ...best, position: 4, left: true }] : []),
    ],
  },
  async play({ canvas }) {
    await expect(canvas.getByRole('heading', { level: 2 })).not.toHaveTextContent('joueur4');
    await expect(canvas.getAllByRole('columnheader').at(-1)).toHaveTextContent('Bot (joueur4)');
    await expect(canvas.getByText(/a quitté la partie/)).toHaveTextContent(/^joueur4/);
  },
};

const recorded = moments.view('results');
const argsOf = (view: ViewProps): Story['args'] => ({ ...view, results: view.state.results });
const withEveryButton = (ready: string[]): Story['args'] => ({
  ...argsOf(withTable(asRated(recorded), { rematch: { gameId: 'NEXT', ready } })),
  rewatchHref: '#rewatch',
  onChat: fn(),
  unreadChat: 3,
  onRematch: fn(),
});

export const WithARematch: Story = {
  args: withEveryButton(['seat-2', 'seat-3']),
  async play({ args, canvas, userEvent }) {
    await expect(canvas.getByText('9 tours · 1 h 24')).toBeVisible();
    await expect(canvas.getByRole('row', { name: /^ELO/ })).toHaveTextContent(
      'ELO+16 1516+5 1505−6 1494−16 1484',
    );
    const chart = within(canvas.getByRole('table', { name: 'Villes par tour' }));
    await expect(chart.getAllByRole('row').at(-1)).toHaveAccessibleName('9 17 16 15 12');
    await expect(canvas.getByRole('status')).toHaveTextContent(
      'joueur2 et joueur3 attendent la revanche.',
    );
    await expect(canvas.getByRole('link', { name: 'Revoir' })).toHaveAttribute('href', '#rewatch');
    await userEvent.click(canvas.getByRole('button', { name: 'Discuter 3 messages non lus' }));
    await expect(args.onChat).toHaveBeenCalledOnce();
    await userEvent.click(canvas.getByRole('button', { name: 'Revanche · 2 joueurs prêts' }));
    await expect(args.onRematch).toHaveBeenCalledOnce();
  },
};

export const InEnglish: Story = {
  args: { ...withEveryButton(['seat-3']), userId: 'seat-2' },
  tags: ['full'],
  globals: { language: 'en', ...atSize('smallPhone') },
  async play({ canvas }) {
    await expect(canvas.getByRole('heading', { name: 'You win!' })).toBeVisible();
    await expect(canvas.getByRole('status')).toHaveTextContent('joueur3 is ready for a rematch.');
    await expect(canvas.getByRole('rowheader', { name: 'Cities powered' })).toBeInTheDocument();
  },
};

export const NotRated: Story = {
  args: { ...argsOf(withTable(recorded, { unrated: 'guest' })), onRematch: fn() },
  tags: ['full'],
  async play({ canvas }) {
    await expect(canvas.getByText(/Partie non classée.*invité/)).toBeInTheDocument();
    await expect(canvas.queryByRole('rowheader', { name: 'ELO' })).toBeNull();
    await expect(canvas.getByRole('status')).toBeEmptyDOMElement();
    await expect(canvas.getByRole('button')).toHaveAccessibleName('Revanche');
  },
};

/** Written: one seat of that game, as a solo game that missed its goal. */
export const ALostSoloGame: Story = {
  args: {
    ...withTable(recorded, { unrated: 'solo' }),
    results: recorded.state.results
      ?.slice(-1)
      .map((result) => ({ ...result, position: 1, won: false })),
  },
  tags: ['full'],
  async play({ canvas }) {
    await expect(canvas.getByRole('heading', { name: 'Vous avez perdu' })).toBeVisible();
    await expect(canvas.getByRole('columnheader', { current: true })).toHaveAccessibleName(
      'joueur1',
    );
  },
};

/** Written: a game that began before points were kept has those of its last rounds. */
export const Resumed: Story = {
  args: {
    ...recorded,
    results: recorded.state.results?.map((result) => ({
      ...result,
      points: result.points?.slice(-3),
    })),
  },
  tags: ['full'],
  async play({ canvas }) {
    const rounds = within(canvas.getByRole('figure')).getAllByRole('rowheader');
    await expect(rounds.map((round) => round.textContent)).toEqual(['7', '8', '9']);
  },
};
