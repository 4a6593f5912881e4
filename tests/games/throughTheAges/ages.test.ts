import { describe, expect, test } from 'vitest';
import { botMoves, matchOf } from '../../../simulator/engine/match';
import { throughTheAges } from '../../../simulator/games/throughTheAges/rules';
import { cardOf } from '../../../src/catalogue/throughTheAges/cards';
import { checkLaws } from './laws';
import {
  acting,
  awaited,
  completed,
  endTurn,
  figures,
  newGame,
  offer,
  offered,
  play,
  politics,
  strong,
} from './support';

const passTurn = (game) => endTurn(play(game, 'pass'));
const places = (game) =>
  throughTheAges
    .results(game)!
    .map(({ userId, position, score }) => `${position} ${userId} ${score}`);

describe('the row and the ages', () => {
  test('the first refill sweeps slots, empty or not, and ends age A at no cost', () => {
    const game = endTurn(newGame(2));
    const kept = [...game.row].slice(5);
    for (const slot of [1, 3, 4]) game.row[slot] = null;
    const next = endTurn(game);
    expect(next.row.slice(0, 8)).toEqual(kept);
    expect(next.row.map((card) => cardOf(card!).level)).toEqual(Array(13).fill(0));
    // Two were swept, and two of the deck's seven were not needed.
    expect([next.age, next.gone.length, next.civilDeck.length]).toEqual([1, 4, 44]);
    expect(next.players.map(({ yellowBank }) => yellowBank)).toEqual([18, 18]);
  });

  test('an age ends as its last card is dealt, and the age before it becomes obsolete', () => {
    const own = {
      leader: 'leonardo',
      site: { card: 'great-wall', built: 2 },
      blueBank: 14,
      civilHand: ['knights', 'opera'],
      militaryHand: ['legion', 'spy'],
      yellowBank: 9,
      tactic: 'phalanx',
    };
    const game = passTurn(politics([{}, own], { age: 2, civilDeck: ['coal', 'coal', 'coal'] }));
    expect(game.age).toBe(3);
    expect(game.players[1]).toMatchObject({
      civilHand: ['opera'],
      militaryHand: ['spy'],
      tactic: 'phalanx',
    });
    expect([game.players[1].leader, game.players[1].site]).toEqual([undefined, undefined]);
    expect(figures(game, 1)).toMatchObject({
      blueBank: 16,
      yellowBank: 7,
      consumption: 3,
      happinessNeeded: 4,
    });
  });

  test('an empty military deck is made again from the discards, and ends nothing', () => {
    const game = endTurn(acting({}, { militaryDeck: [], discards: ['rats', 'rats'] }));
    expect([game.age, game.players[0].militaryHand]).toEqual([1, ['rats', 'rats']]);
  });

  test('a tactic is exclusive until its player’s next turn', () => {
    const played = play(acting({ militaryHand: ['legion', 'phalanx'] }), 'playTactic', {
      card: 'legion',
    });
    expect(offer(played, 'playTactic').ok).toBe(false);
    const rival = play(endTurn(played), 'pass');
    expect(offered(rival, 'copyTactic')).toEqual([]);
    expect(offer(play(passTurn(endTurn(rival)), 'pass'), 'copyTactic').price).toEqual({
      militaryActions: 2,
    });
  });
});

describe('the end', () => {
  const warlike = { government: 'monarchy', militaryHand: ['war-over-culture'] };

  test('cards that run out in the first player’s turn make that round the last', () => {
    const game = passTurn(
      politics([warlike], { age: 3, round: 16, active: 1, civilDeck: ['oil'] }),
    );
    expect([game.round, game.lastRound, offer(game, 'attack').ok, offered(game, 'resign')]).toEqual(
      [17, 17, false, []],
    );
    const end = passTurn(passTurn(game));
    expect([end.isOver, end.players[0].militaryHand]).toEqual([true, ['war-over-culture']]);
  });

  test('in another’s turn, the next round is the last, and a war may still be declared', () => {
    const game = passTurn(politics([{}, warlike], { age: 3, round: 17, civilDeck: ['oil'] }));
    expect([game.lastRound, offer(game, 'attack').ok]).toEqual([18, undefined]);
  });

  const ended = (civilisations, events) =>
    passTurn(
      politics(civilisations, {
        age: 4,
        lastRound: 5,
        active: civilisations.length - 1,
        currentEvents: completed('crusades', ...events),
        futureEvents: [],
      }),
    );

  test('the events of age III are scored, with ties broken from the starting player', () => {
    expect(places(ended([strong(20), strong(30), strong(30)], ['impact-of-strength']))).toEqual([
      '1 seat-2 14',
      '2 seat-3 7',
      '3 seat-1 0',
    ]);
    const crowded = strong(8, { idleWorkers: 2, yellowBank: 14 });
    expect(places(ended([crowded, {}], ['impact-of-population']))).toEqual([
      '1 seat-1 8',
      '2 seat-2 0',
    ]);
  });

  test('Gates scores, and a tie is shared', () => {
    expect(
      places(ended([{ leader: 'gates', workers: { computers: 2 } }, { culture: 6 }], [])),
    ).toEqual(['1 seat-1 6', '1 seat-2 6']);
  });

  test('who resigns ranks last, the earliest lowest, and the last player left wins', () => {
    const wars = [{ card: 'war-over-culture', by: 2, on: 0 }];
    const game = play(politics([{ culture: 50 }, { culture: 9 }, {}], { wars }), 'resign');
    expect([awaited(game), game.round, throughTheAges.view(game, null).board!.sweep]).toEqual([
      1, 5, 3,
    ]);
    expect(places(play(game, 'resign'))).toEqual(['1 seat-3 7', '2 seat-2 9', '3 seat-1 50']);
  });
});

describe.each([2, 3, 4])('options at %i seats', (seats) => {
  function playOut(options) {
    const states = [
      ...botMoves(
        throughTheAges,
        matchOf(throughTheAges, newGame(seats, 'options', options)),
        'options',
      ),
    ].map(({ match }) => match.game);
    states.forEach(checkLaws);
    expect(throughTheAges.results(states.at(-1)!)).toHaveLength(seats);
    return new Set(states.flatMap((state) => [...state.civilDeck, ...state.militaryDeck]));
  }
  const tags = seats === 2 ? [] : ['full'];

  test('a short game deals no card of age III', { tags }, () => {
    expect(Math.max(...[...playOut({ length: 'short' })].map((card) => cardOf(card).level))).toBe(
      2,
    );
  });

  test('a peaceful game deals no attack', { tags }, () => {
    const kinds = new Set([...playOut({ peaceful: true })].map((card) => cardOf(card).kind));
    expect(['aggression', 'war', 'tactic'].filter((kind) => kinds.has(kind))).toEqual(['tactic']);
  });
});
