import { describe, expect, test } from 'vitest';
import { numberedPlayers, playOut } from '../../simulator/bots/arena';
import { type Match, startMatch, withGame } from '../../simulator/engine/match';
import { createRandom } from '../../simulator/engine/random';
import type { Rules } from '../../simulator/engine/rules';
import { imagined, knownTo } from '../../simulator/engine/search';
import { chooseMove } from '../../simulator/engine/thinking';
import { GAMES } from '../../src/catalogue/games';
import { range } from '../../src/catalogue/lists';
import type { TableOptions } from '../../src/protocol/options';
import { isEqual } from '../../src/protocol/patch';
import type { Redeal } from './undo';

interface SearchChecks<S> {
  redeal: Redeal<S>;
  optionsOf: (game: number) => TableOptions | undefined;
}

/** Enough to go through every part of a search, and quick enough to play many games. */
const GLANCE = { width: 2, moves: 1, worlds: 1 };

/** What the search of every game must pass. */
export function describeSearch<S>(real: Rules, { redeal, optionsOf }: SearchChecks<S>) {
  const search = real.search!;
  const hasty = { ...real, search: { ...search, efforts: { normal: GLANCE, strong: GLANCE } } };
  const { minSeats, maxSeats } = GAMES[real.key];
  const tableSizes = maxSeats - minSeats + 1;

  function play(rules: Rules, game: number, levels, check?: (match: Match, seat: number) => void) {
    const seed = `search ${game}`;
    const options = optionsOf(game);
    const start = startMatch(rules, numberedPlayers(levels.length), seed, { options });
    return playOut(rules, start, levels, seed, check);
  }

  describe(`the search of ${real.key}`, () => {
    for (const game of range(2 * tableSizes)) {
      const seats = minSeats + (game % tableSizes);
      const tags = game === 1 ? [] : ['full'];
      // An easy bot leads the others where they would not go by themselves.
      const levels = range(seats).map((seat) => (seat === 1 ? 'easy' : 'normal'));
      test(`plays game ${game} at ${seats} seats from what its seat knows`, { tags }, () => {
        const random = createRandom(`redeal ${game}`);
        const end = play(hasty, game, levels, ({ game: state }, seat) => {
          const known = knownTo(search, state, seat);
          expect(isEqual(knownTo(search, redeal(state, seat, random), seat), known)).toBe(true);
          const world = imagined(search, { known, seat, random });
          expect(real.view(world, seat)).toEqual(real.view(state, seat));
        });
        expect(real.results(end.game)).toHaveLength(seats);
      });
    }

    test('dealing again what a bot cannot see never changes its choice', { tags: 'full' }, () => {
      const random = createRandom('redeal');
      let compared = 0;
      play(real, 0, ['easy', 'easy', 'easy'], (match, seat) => {
        if (match.moves % 17 !== 0) return;
        const other = withGame(real, match, redeal(match.game, seat, random));
        if (!isEqual(other.game, match.game)) compared += 1;
        for (const level of ['normal', 'strong'] as const)
          expect(chooseMove(real, other, seat, 'seed', level)).toEqual(
            chooseMove(real, match, seat, 'seed', level),
          );
      });
      expect(compared).toBeGreaterThan(2);
    });

    test('a seed plays the same game again', { tags: 'full' }, () => {
      const [first, second] = range(2).map(() => play(hasty, 0, ['strong', 'normal', 'easy']));
      expect(second).toEqual(first);
    });
  });
}
