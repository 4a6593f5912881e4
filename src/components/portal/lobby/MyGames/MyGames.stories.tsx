import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, within } from 'storybook/test';
import type { MyTable } from '../../../../protocol/pace';
import { atSize } from '../../../stories/screens';
import { CurrentGame } from '../CurrentGame/CurrentGame';
import { MyGames } from './MyGames';

const HOUR = 3_600_000;
const second = { username: 'joueur2', color: 'red' } as const;
const third = { username: 'joueur3', color: 'green' } as const;
const bot = { username: 'Bot', color: 'blue', bot: true } as const;

/** Written, not recorded. */
const TABLES = (
  [
    { gamekey: 'terraforming', myTurn: true, round: 9, deadline: 19.5 * HOUR },
    { gamekey: 'megawatt', myTurn: true, round: 6, seats: 4, players: [bot, bot, bot] },
    { gamekey: 'heliopolis', status: 'open', isReady: true },
    {
      gamekey: 'sevenWonders',
      round: 8,
      since: -5 * HOUR,
      players: [second, { ...third, awaited: true }],
    },
    { gamekey: 'megawatt', status: 'open', players: [] },
  ] satisfies Partial<MyTable>[]
).map((table, index): MyTable => ({
  gameId: `table${index}`,
  pace: 'slow',
  status: 'playing',
  myTurn: false,
  seats: 3,
  players: [second, third],
  ...table,
}));

const meta = {
  title: 'Portal/Lobby/MyGames',
  component: MyGames,
  args: { tables: TABLES, now: 0, hrefOf: ({ gameId }) => `#${gameId}` },
} satisfies Meta<typeof MyGames>;
export default meta;
type Story = StoryObj<typeof meta>;

export const MyTurnFirst: Story = {
  async play({ canvas }) {
    const linesOf = (name: string): (string | null)[] =>
      within(canvas.getByRole('list', { name }))
        .getAllByRole('link')
        .map((link) => link.textContent);
    await expect(linesOf('Your turn · 3')).toEqual([
      'Terraforming Generation 9 · joueur2, joueur3 19 hr left',
      'Megawatt Round 6 · 3 bots Play',
      'Heliopolis 3 of 3 seated · joueur2, joueur3 Start',
    ]);
    await expect(linesOf('Waiting')).toEqual([
      '7 Wonders Turn 8 · waiting for joueur3 for 5 hr',
      'Megawatt 1 of 3 seated ',
    ]);
  },
};

export const BesideALiveGame: Story = {
  tags: ['full'],
  globals: { ...atSize('desktop'), language: 'fr' },
  args: { children: <CurrentGame gamekey="megawatt" href="#live" isMyTurn /> },
  async play({ canvas }) {
    await expect(canvas.getByText('Megawatt · à vous de jouer')).toBeVisible();
  },
};
