import { createRandom, matchOf, playMove } from 'tablee/engine';
import { checkGame } from 'tablee/testing';
import { expect, test } from 'vitest';
import { type Card, DECK, idOf } from './cards';
import { rules, type State } from './rules';

const PLAYERS = ['north', 'south'].map((name) => ({ userId: name, username: name }));

/** Deals these hands, and plays the first card of each in turn. */
function afterFirstCards(...hands: Card[][]): State | string {
  let match = matchOf(rules, { ...rules.setUp(PLAYERS, createRandom('test')), hands });
  for (const [seat, [card]] of hands.entries()) {
    const move = playMove(rules, match, seat, { class: 'Play', card });
    if ('code' in move) return move.code;
    match = move.match;
  }
  return match.game;
}

test('the highest card of the suit led takes the trick, and the coins on its cards', () => {
  const north: Card[] = [{ suit: 'sun', value: 2 }];
  expect(afterFirstCards(north, [{ suit: 'sun', value: 5 }])).toMatchObject({ coins: [0, 3] });
  expect(afterFirstCards(north, [{ suit: 'moon', value: 8 }])).toMatchObject({ coins: [3, 0] });
});

test('a player who can follow suit must', () => {
  const hand: Card[] = [
    { suit: 'moon', value: 8 },
    { suit: 'sun', value: 1 },
  ];
  expect(afterFirstCards([{ suit: 'sun', value: 2 }], hand)).toBe('NotAllowed');
});

test('every game ends, loses no card, keeps its secrets and survives a restart', () => {
  checkGame(rules, {
    laws({ hands, stock, taken, trick }) {
      const cards = [...hands.flat(), ...stock, ...taken, ...trick.map(({ card }) => card)];
      expect(cards.map(idOf).sort()).toEqual(DECK.map(idOf).sort());
    },
  });
}, 60_000);
