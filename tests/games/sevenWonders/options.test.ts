import { describe, expect, test } from 'vitest';
import { sevenWonders } from '../../../simulator/games/sevenWonders/rules';
import { range } from '../../../src/catalogue/lists';
import { cardOf } from '../../../src/catalogue/sevenWonders/cards';
import { wonderOf } from '../../../src/catalogue/sevenWonders/wonders';
import { coinsOf, logOf, newGame, phaseAt, play, table, turn } from './support';

const basic = (seats: number, seed?: string) => newGame(seats, seed, { leaders: false });

describe('without leaders', () => {
  test('cities have 3 coins, and the first age is dealt once the faces are chosen', () => {
    const game = range(3).reduce((state, seat) => play(state, seat, 'ActionChooseFace'), basic(3));
    expect(coinsOf(game)).toEqual([3, 3, 3]);
    expect(phaseAt(game)).toBe('MAIN_TURN');
    expect(game.players.map(({ hand }) => hand.length)).toEqual([7, 7, 7]);
    expect(logOf(game).at(-1).parts.join('')).toBe('L’âge I commence');
  });

  test('the next age follows the conflicts at once', () => {
    const { options } = basic(3);
    const game = table([], { options, turn: 6 });
    expect(turn(game)).toMatchObject({ step: 'turn', age: 2, turn: 1 });
  });

  test('no wonder or card of a full table speaks of leaders', () => {
    for (const seed of range(20)) {
      const { players, decks } = basic(7, `seed ${seed}`);
      const pieces = [
        ...players.map(({ wonder }) => wonderOf(wonder)),
        ...decks.flat().map(cardOf),
      ];
      expect(JSON.stringify(pieces)).not.toMatch(/leader|bury|recruit|architectes|joueurs/i);
      expect(decks.map((deck) => deck.length)).toEqual([49, 49, 49]);
    }
  });

  test('the final count has no line for them', () => {
    const lines = (leaders: boolean) =>
      sevenWonders
        .results({ ...newGame(3, 'test', { leaders, sides: 'A' }), step: 'over' })[0]
        .breakdown.map(({ phrase }) => phrase.key);
    expect(lines(true).filter((key) => !lines(false).includes(key))).toEqual(['score.leader']);
  });
});

test.each([
  ['A', true, 'LEADER_CHOICE'],
  ['B', false, 'MAIN_TURN'],
])('with every side %s, nobody is asked for one', (sides, leaders, phase) => {
  const game = newGame(4, 'test', { sides, leaders });
  expect(game.players.map(({ face }) => face)).toEqual([sides, sides, sides, sides]);
  expect(phaseAt(game)).toBe(phase);
});
