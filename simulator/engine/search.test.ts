import { expect, test, vi } from 'vitest';
import { range, sum } from '../../src/catalogue/lists';
import { note } from './journal';
import { createRandom, shuffled } from './random';
import { bestMove, knownTo } from './search';

const DECK = [0, 0, 0, 20];

/** One move: take a sure sum, or the top card of a hidden deck, which is worth 5 on average. */
function wager(sureSums: number[], overrides = {}) {
  const search = {
    weights: {},
    conceal: (draft) => void draft.deck.fill(-1),
    imagine: (draft, _seat, random) => void (draft.deck = shuffled(random, DECK)),
    candidates: () => [...sureSums, 'draw'].map((take) => ({ action: { class: 'Take', take } })),
    apply: vi.fn((world, seat, { take }) => {
      world.won = take === 'draw' ? world.deck[0] : take;
      note(world, seat, { key: 'took' });
    }),
    nextSeat: () => undefined,
    evaluate: vi.fn((world) => world.won),
    ...overrides,
  };
  function choose(effort = {}, deck = DECK, seed = 'bot') {
    const state = { players: [{ userId: 'a' }], random: createRandom('game'), journal: [], deck };
    const question = { known: knownTo(search, state, 0), seat: 0, random: createRandom(seed) };
    return bestMove(search, question, { width: 8, moves: 3000, worlds: 3000, ...effort }).take;
  }
  return { search, choose };
}

test('the move that does best over the possible deals is chosen, whatever the real one', () => {
  for (const deck of [DECK, DECK.toReversed()]) {
    expect(wager([1, 4, 2]).choose({}, deck)).toBe('draw');
    expect(wager([1, 6, 2]).choose({}, deck)).toBe(6);
  }
});

test('the budget is counted in moves, and most of it goes to the closest rivals', () => {
  const { search, choose } = wager([0, 1, 6]);
  choose({ moves: 400 });
  const tries = (take) => search.apply.mock.calls.filter(([, , move]) => move.take === take).length;
  expect([0, 1, 6, 'draw'].map(tries)).toEqual([50, 50, 150, 150]);
});

test('no more worlds and candidates are tried than the effort allows', () => {
  const { search, choose } = wager([1, 2, 9]);
  expect(choose({ width: 2, worlds: 3 })).toBe(2);
  expect(search.apply).toHaveBeenCalledTimes(6);
  expect(choose({ width: 1 })).toBe(1);
  expect(search.apply).toHaveBeenCalledTimes(6);
});

test('a bias decides after a few rollouts, and gives way after many', () => {
  const candidates = () => [{ action: { take: 1 }, bias: 5 }, { action: { take: 2 } }];
  expect(wager([], { candidates }).choose({ worlds: 4 })).toBe(1);
  expect(wager([], { candidates }).choose({ worlds: 6 })).toBe(2);
});

test('a whim may prefer a close move, and never a far worse one', () => {
  const candidates = () => [10, 9, 0].map((take) => ({ action: { take } }));
  const { choose } = wager([], { candidates });
  const choices = range(20).map((seed) => choose({ worlds: 1, whim: 8 }, DECK, `${seed}`));
  expect(new Set(choices)).toEqual(new Set([10, 9]));
});

test('a rollout writes no journal', () => {
  const { search, choose } = wager(range(3));
  choose({ worlds: 1 });
  const lengths = search.evaluate.mock.calls.map(([world]) => world.journal.length);
  expect([lengths.length, sum(lengths)]).toEqual([6, 0]);
});

test('a rollout that never ends is an error', () => {
  expect(() => wager([1], { nextSeat: () => 0 }).choose()).toThrow('does not end');
});
