import { describe, expect, test } from 'vitest';
import { createRandom } from '../../../simulator/engine/random';
import { imagined, knownTo } from '../../../simulator/engine/search';
import { search } from '../../../simulator/games/sevenWonders/search/search';
import { range } from '../../../src/catalogue/lists';
import { CARDS } from '../../../src/catalogue/sevenWonders/cards';
import { isAllowed } from '../../../src/protocol/action';
import { cardUseOf, subjectOf } from '../../../src/protocol/sevenWonders';
import { choiceOf, newGame, offersOf, play, table } from './support';

const LAST_TURN = { age: 3, turn: 6, decks: [] };

function choice(state, seat = 0) {
  const action = choiceOf(state, seat);
  return [cardUseOf(action), subjectOf(action)?.idname];
}

describe('the strong bot', () => {
  test('is told of no card but its own and those that are built', () => {
    let state = newGame(4);
    // The last seat only discards.
    while (state.age < 2 || state.turn < 3 || !state.players[1].pick) {
      const seat = range(4).findLast((other) => offersOf(state, other).some(isAllowed))!;
      state = play(
        state,
        seat,
        seat === 3 ? (offer) => !offer.payMoney && !offer.reasonForFree && offer.ok : isAllowed,
      );
    }
    const known = knownTo(search, state, 0);
    const { hand, leaderHand } = state.players[0];
    const built = state.players.flatMap(({ cards, leaders }) => [...cards, ...leaders]);
    const named = CARDS.map(({ id }) => id).filter((id) =>
      JSON.stringify(known).includes(`"${id}"`),
    );
    expect(new Set(named)).toEqual(new Set([...hand, ...leaderHand, ...built]));
    expect(known.players[1].pick).toBeUndefined();
  });

  test('imagines no second copy of a card that the deck has once', () => {
    const state = table([{ hand: ['autel', 'theatre'] }, { cards: ['bains'] }], { turn: 6 });
    state.decks.shift();
    const question = { known: knownTo(search, state, 0), seat: 0, random: createRandom('test') };
    for (let deal = 0; deal < 50; deal++) {
      const [, ...rivals] = imagined(search, question).players;
      const hands = rivals.flatMap(({ hand }) => hand);
      expect(new Set([...hands, 'autel', 'theatre', 'bains']).size).toBe(7);
    }
  });

  test('completes a set of science rather than take fewer sure points', () => {
    const cards = ['officine', 'atelier', 'bibliotheque', 'ecole', 'dispensaire', 'statue'];
    const state = table([{ cards, hand: ['jardins', 'etude'] }], LAST_TURN);
    expect(choice(state)).toEqual(['play', 'etude']);
  });

  test('arms when that wins both last conflicts, and not when they are won already', () => {
    const hand = ['jardins', 'fortifications'];
    const cards = ['statue', 'muraille'];
    const rival = { cards: ['caserne', 'ecuries'], coins: 0 };
    expect(choice(table([{ cards, hand }, rival, rival], LAST_TURN))[1]).toBe('fortifications');
    const unarmed = { coins: 0 };
    const armed = { cards: [...cards, 'arsenal'], hand };
    expect(choice(table([armed, unarmed, unarmed], LAST_TURN))[1]).toBe('jardins');
  });

  test('builds a stage with the card that the next player would build for nothing', () => {
    const mine = {
      stages: 2,
      cards: ['fonderie', 'filon'],
      coins: 0,
      hand: ['palace', 'etude', 'senat'],
    };
    const scientist = { cards: ['officine', 'dispensaire', 'scriptorium', 'ecole'], coins: 0 };
    const state = table([mine, scientist], { ...LAST_TURN, turn: 5 });
    for (const rival of state.players.slice(1)) rival.hand = ['arene', 'port', 'phare'];
    expect(choice(state)).toEqual(['stage', 'etude']);
  });

  test('chooses for a seat that is not the first awaited', () => {
    const state = table(
      [{}, {}, { cards: ['statue'], hand: ['palace', 'jardins'], coins: 0 }],
      LAST_TURN,
    );
    expect(choice(state, 2)).toEqual(['play', 'jardins']);
  });
});
