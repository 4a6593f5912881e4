import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, within } from 'storybook/test';
import type { Game } from '../../frame/game';
import { GameScreen } from '../../frame/GameScreen/GameScreen';
import { MonitorScreen } from '../../frame/MonitorScreen/MonitorScreen';
import { heliopolis } from '../../heliopolis/game';
import { moments as heliopolisMoments } from '../../heliopolis/moments';
import { sevenWonders } from '../../sevenWonders/game';
import { moments as wondersMoments } from '../../sevenWonders/moments';
import { asRated, withLongNames, withTable } from '../../stories/results';
import { atSize } from '../../stories/screens';
import { terraforming } from '../../terraforming/game';
import { moments as marsMoments } from '../../terraforming/moments';

const meta = {
  title: 'Frame/Screen/GameOver',
  component: GameScreen,
  tags: ['full'],
  parameters: { stage: 'screen' },
  args: { onAction: fn(), onRematch: fn(), rewatchHref: '#rewatch' },
} satisfies Meta<typeof GameScreen>;
export default meta;
type Story = StoryObj<typeof meta>;

const mars = { game: terraforming as Game, ...asRated(marsMoments.view('results')) };
const wonders = {
  game: sevenWonders as Game,
  ...withTable(withLongNames(asRated(wondersMoments.view('results'))), {
    rematch: { gameId: 'NEXT', ready: ['seat-2', 'seat-3', 'seat-4', 'seat-7'] },
  }),
};

/** The chart's end labels do not overlap, and neither do the figures of a row. */
async function expectRoomFor(players: number): Promise<void> {
  const chart = await screen.findByRole('figure');
  await document.fonts.ready;
  const boxesOf = (scope: Element): DOMRect[] =>
    [...scope.querySelectorAll('b')].map((label) => label.getBoundingClientRect());
  const ends = boxesOf(chart);
  await expect(ends).toHaveLength(players);
  await expect(
    ends.filter(({ top }, index) => top < (ends[index - 1]?.bottom ?? -Infinity)),
  ).toEqual([]);
  for (const row of within(screen.getByRole('table', { name: 'Classement' })).getAllByRole('row')) {
    const figures = boxesOf(row);
    await expect(
      figures.filter(({ left }, index) => left < (figures[index - 1]?.right ?? 0)),
    ).toEqual([]);
  }
}

export const Terraforming: Story = {
  args: { ...mars, userId: 'seat-4' },
  async play({ args, canvas, userEvent }) {
    await expect(canvas.getByRole('heading', { name: /^Vous avez gagné/ })).toBeVisible();
    await expect(canvas.getByText('9 générations · 1 h 24')).toBeVisible();
    await expect(canvas.getByRole('row', { name: 'Total 65 61 57 44' })).toBeVisible();
    await expect(canvas.getByRole('link', { name: 'Revoir' })).toHaveAttribute('href', '#rewatch');
    await userEvent.click(canvas.getByRole('button', { name: 'Revanche' }));
    await expect(args.onRematch).toHaveBeenCalledOnce();
  },
};

export const Heliopolis: Story = {
  args: {
    game: heliopolis as Game,
    ...withTable(heliopolisMoments.view('results'), { unrated: 'private' }),
  },
  globals: { language: 'en' },
  async play({ canvas }) {
    await expect(await canvas.findByRole('heading', { name: 'joueur3 wins' })).toBeVisible();
    await expect(canvas.getByText('Not rated: the table is private.')).toBeInTheDocument();
  },
};

export const SevenLongNames: Story = {
  args: wonders,
  globals: atSize('smallPhone'),
  async play({ canvas }) {
    await expectRoomFor(7);
    await expect(canvas.getByRole('status')).toHaveTextContent('4 joueurs attendent la revanche.');
    await expect(canvas.getByRole('columnheader', { current: true })).toHaveAccessibleName(
      /joueur1_W/,
    );
  },
};

export const ARematchWhileConsulting: Story = {
  args: wonders,
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('tab', { name: 'CONSULTER' }));
    await expect(canvas.getByRole('tab', { name: 'RÉSULTATS !' })).toBeVisible();
  },
};

export const Sideways: Story = {
  args: mars,
  globals: atSize('sidewaysPhone'),
  play: () => expectRoomFor(4),
};

export const OnAWideTable: Story = {
  args: mars,
  parameters: { isTable: true },
  globals: atSize('desktop'),
  async play() {
    await expect(await screen.findByRole('dialog', { name: 'Résultats' })).toBeVisible();
    await expectRoomFor(4);
  },
};

export const OnTheTelevision: Story = {
  args: wonders,
  globals: atSize('tv'),
  render: ({ game, state }) => <MonitorScreen game={game} state={state} backHref="#monitor" />,
  async play({ canvas }) {
    await expectRoomFor(7);
    const { bottom } = canvas
      .getByRole('link', { name: 'Nouvelle partie' })
      .getBoundingClientRect();
    await expect(bottom).toBeLessThan(innerHeight);
  },
};
