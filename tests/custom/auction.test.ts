import * as v from 'valibot';
import { expect, onTestFinished, test } from 'vitest';
import { runArena } from '../../simulator/bots/arena';
import { defineRules } from '../../simulator/engine/custom/defineRules';
import { note } from '../../simulator/engine/journal';
import { nextInteger } from '../../simulator/engine/random';
import { rankBy } from '../../simulator/engine/ranking';
import { checkGame, checkItEnds } from '../../simulator/testing/checks';
import { startSimulator } from '../../simulator/testing/simulator';
import { defineGame } from '../../src/catalogue/custom/defineGame';

const game = defineGame({
  key: 'auction',
  title: 'Auction',
  minSeats: 2,
  maxSeats: 3,
  options: { purse: { default: 'small', choices: ['small', 'large'] } },
  words: { en: { seals: 'seals a bid', bids: 'bids {amount}' } },
});

/** All bid at once, in secret, for lots of 1, 5 and 9. Everyone pays. */
const AUCTION = {
  setUp: (players, _random, { purse }) => ({
    lots: [1, 5, 9],
    coins: players.map(() => (purse === 'large' ? 20 : 10)),
    won: players.map(() => 0),
    bids: players.map(() => null),
  }),
  offers: ({ lots, bids, coins }, seat) =>
    lots.length > 0 && bids[seat] === null ? [{ class: 'Bid', most: coins[seat] }] : [],
  inputs: ({ most }) => ({
    amount: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most)),
  }),
  fill: (offer, random) => ({ ...offer, amount: nextInteger(random, offer.most + 1) }),
  play(draft, seat, { amount }) {
    draft.bids[seat] = amount;
    note(draft, seat, game.say('seals'));
    if (draft.bids.includes(null)) return;
    draft.won[draft.bids.indexOf(Math.max(...draft.bids))] += draft.lots.shift();
    draft.coins = draft.coins.map((coins, other) => coins - draft.bids[other]);
    draft.bids.fill(null);
  },
  view: ({ lots, coins, won }) => ({ state: 'BID', board: { lots, coins, won } }),
  round: ({ lots }) => 4 - lots.length,
  results: (state) =>
    state.lots.length === 0 ? rankBy(state, (seat) => state.won[seat]) : undefined,
  redeal(draft, seat, random) {
    draft.bids = draft.bids.map((bid, other) =>
      other === seat || bid === null ? bid : nextInteger(random, draft.coins[other] + 1),
    );
  },
};
const auction = (changes = {}) => defineRules(game, { ...AUCTION, ...changes });

test('sealed bids pass the checks, unless the journal tells them', () => {
  checkGame(auction());
  const play = (draft, seat, action) => {
    note(draft, seat, game.say('bids', action));
    AUCTION.play(draft, seat, action);
  };
  expect(() => checkGame(auction({ play }))).toThrow('the journal\'s "bids" tells seat 1 a secret');
});

test.each([
  ['fill', {}],
  [
    'bot',
    {
      fill: undefined,
      bot: ({ actions }, userId, random) => AUCTION.fill(actions[userId][0], random),
    },
  ],
])(
  'the search chooses inputs among those of the game’s %s, and chooses well',
  (_source, changes) => {
    const { bots } = runArena(auction(changes), {
      bots: ['normal', 'easy'],
      games: 100,
      seed: 'test',
    });
    // Chance alone gives 50, give or take 5.
    expect(bots[0].wins).toBeGreaterThan(70);
  },
);

test('the checks play every option, and refuse one that the game lacks', () => {
  const setUp = (players, random, options) => {
    if (options.purse === 'large') throw new Error('no large purse');
    return AUCTION.setUp(players, random, options);
  };
  expect(() => checkItEnds(auction({ setUp }))).toThrow(
    'no large purse (seed "check 1", 3 seats, {"purse":"large"}, at the set-up)',
  );
  expect(() => checkItEnds(auction(), { options: { purse: 'huge' } })).toThrow(
    'is one of: small, large',
  );
});

test('a table of a game that has no undo says so', async () => {
  const simulator = await startSimulator({ games: [auction()] });
  onTestFinished(simulator.stop);
  const table = await simulator.openTable({ gamekey: 'auction', undo: true });
  const player = await table.sit();
  expect(player.state.table.undo).toBe(false);
  await table.start();
  expect(await player.play('Bid', { amount: 11 })).toMatchObject({ code: 'MalformedAction' });
  expect(await player.play('Bid', { amount: 7 })).toEqual({ ok: true });
  expect((await player.waitFor(({ board }) => board.lots.length === 2)).board.coins[0]).toBe(3);
});
