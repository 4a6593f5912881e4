import { describe, expect, test } from 'vitest';
import { newPlayer } from '../../../simulator/games/throughTheAges/civilisation/founding';
import { store, withdraw } from '../../../simulator/games/throughTheAges/civilisation/stock';
import {
  acting,
  attempt,
  awaited,
  completed,
  endTurn,
  figures,
  newGame,
  offer,
  offered,
  offersOf,
  play,
} from './support';

describe('the first round', () => {
  test('gives 1, 2 and 3 civil actions, for cards alone, and ends with a production', () => {
    let game = newGame(3);
    for (const count of [1, 2, 3]) {
      const seat = awaited(game);
      expect(figures(game, seat)).toMatchObject({ civilActions: count, militaryActions: 0 });
      expect(new Set(offersOf(game, seat).map(({ move }) => move!.kind))).toEqual(
        new Set(['take', 'endTurn']),
      );
      if (count === 3) {
        game.row.fill('stockpile');
        game = play(play(game, 'take', { slot: 0 }), 'take', { slot: 6 });
        expect(figures(game, seat).civilActions).toBe(0);
      }
      game = endTurn(game);
      expect(figures(game, seat)).toMatchObject({
        science: 1,
        culture: 0,
        food: 2,
        resources: 2,
        blueBank: 12,
        civilActions: 4,
      });
      expect(game.players[seat].militaryHand).toEqual([]);
    }
  });
});

describe('population', () => {
  test('is paid before the token moves', () => {
    const game = acting({ yellowBank: 17, stock: { agriculture: 2 } });
    expect(figures(play(game, 'grow'))).toMatchObject({
      food: 0,
      populationCost: 3,
      consumption: 1,
      happinessNeeded: 1,
      idleWorkers: 2,
    });
    expect(offer(acting({ yellowBank: 12, leader: 'moses' }), 'grow').price).toEqual({
      civilActions: 1,
      food: 3,
    });
  });

  test('cannot come from an empty bank', () => {
    expect(offer(acting({ yellowBank: 0, stock: { agriculture: 9 } }), 'grow')).toMatchObject({
      ok: false,
      reason: 'Votre banque jaune est vide',
    });
  });

  test('idle workers prevent an uprising, and do not lower discontent', () => {
    const city = { yellowBank: 10, workers: { religion: 1 } };
    const calm = acting({ ...city, idleWorkers: 2 });
    expect(figures(calm)).toMatchObject({ discontent: 2, uprising: 0 });
    expect(figures(endTurn(calm))).toMatchObject({ science: 1, culture: 1, resources: 2 });

    const restless = acting({ ...city, idleWorkers: 1 });
    expect(figures(restless).uprising).toBe(1);
    const after = endTurn(restless);
    expect(figures(after)).toMatchObject({ science: 0, culture: 0, resources: 0, food: 0 });
    expect(after.players[0].militaryHand).toHaveLength(2);
  });
});

describe('production', () => {
  test('corruption comes first, then food, consumption and resources', () => {
    const game = acting({
      stock: { agriculture: 3, bronze: 4 },
      blueBank: 9,
      workers: { bronze: 3 },
      yellowBank: 15,
    });
    expect(figures(game).corruption).toBe(2);
    expect(offer(game, 'endTurn').changes).toEqual({
      science: 1,
      food: 1,
      resources: 1,
      blueBank: -2,
    });
    expect(figures(endTurn(game))).toMatchObject({ food: 4, resources: 5, blueBank: 7 });
  });

  test('corruption that resources do not cover is paid in food', () => {
    const game = acting({
      stock: { bronze: 1, agriculture: 10 },
      blueBank: 5,
      workers: { agriculture: 0, bronze: 0 },
    });
    expect(figures(endTurn(game))).toMatchObject({ resources: 0, food: 7, blueBank: 9 });
  });

  test('a famine costs 4 culture for each food missing, down to 0', () => {
    const game = acting({
      yellowBank: 8,
      culture: 5,
      idleWorkers: 2,
      workers: { agriculture: 1, religion: 2 },
    });
    expect(figures(game)).toMatchObject({ famine: 2, cultureRate: 2, uprising: 0 });
    expect(figures(endTurn(game)).culture).toBe(0);
    game.players[0].culture = 20;
    expect(figures(endTurn(game)).culture).toBe(14);
  });

  test('the higher cards are served first when tokens run short', () => {
    const game = acting({ blueBank: 3, workers: { agriculture: 0, bronze: 2, iron: 2 } });
    expect(endTurn(game).players[0].stock).toEqual({ iron: 2, bronze: 1 });
  });

  test('the railroad adds one token, on the best mine that has a worker', () => {
    const game = acting({
      wonders: completed('transcontinental-railroad'),
      workers: { bronze: 1, iron: 2, coal: 0 },
    });
    expect(figures(game).resourceRate).toBe(7);
    expect(figures(endTurn(game)).resources).toBe(7);
  });

  test('under Gates, labs make resources that outlast him', () => {
    const game = endTurn(acting({ leader: 'gates', workers: { bronze: 0, computers: 2 } }));
    expect(game.players[0].stock).toMatchObject({ computers: 2 });
    delete game.players[0].leader;
    expect(figures(game)).toMatchObject({ resources: 6, resourceRate: 0 });
  });
});

describe('blue tokens', () => {
  const miner = (stock, blueBank) => ({
    ...newPlayer({ userId: 'a', username: 'a' }),
    workers: { bronze: 0, iron: 0 },
    stock,
    blueBank,
  });

  test('a payment uses the lowest, and takes change', () => {
    const player = miner({ bronze: 1, iron: 3 }, 12);
    withdraw(player, 'resources', 4);
    expect(player).toMatchObject({ stock: { bronze: 1, iron: 1 }, blueBank: 14 });
  });

  test('a gain places the highest that fit, as far as the bank goes', () => {
    const [rich, poor] = [miner({}, 12), miner({}, 2)];
    expect([store(rich, 'resources', 5), store(poor, 'resources', 5)]).toEqual([5, 4]);
    expect([rich.stock, poor.stock]).toEqual([{ iron: 2, bronze: 1 }, { iron: 2 }]);
  });

  test('a wonder’s stages hold tokens until it is completed', () => {
    const begun = play(
      acting({ site: { card: 'colossus', built: 0 }, stock: { bronze: 6 }, blueBank: 10 }),
      'stage',
    );
    expect(figures(begun)).toMatchObject({ blueBank: 12, strength: 1 });
    expect(figures(play(begun, 'stage'))).toMatchObject({ blueBank: 16, strength: 3 });
  });
});

describe('the end of a turn', () => {
  const hand = ['rats', 'legion', 'legion', 'foray'];

  test('discards down to the limit, then draws for unspent actions', () => {
    const asked = endTurn(acting({ militaryHand: [...hand] }));
    expect(offered(asked, 'discard', { count: 2 })).toHaveLength(1);
    const after = play(asked, 'discard', {}, { cardIds: ['legion', 'legion'] });
    expect(after.players[0].militaryHand).toEqual(['rats', 'foray', 'plunder-i', 'plunder-i']);
  });

  test.each([
    [[]],
    [['rats']],
    [['rats', 'rats']],
    [['rats', 'phalanx']],
    [['rats', 'legion', 'foray']],
  ])('refuses to discard %j', (cardIds) => {
    const asked = endTurn(acting({ militaryHand: [...hand] }));
    expect(attempt(asked, 0, 'ActionDiscard', { cardIds })).toMatchObject({
      ok: false,
      message: 'Choisissez 2 cartes militaires de votre main',
    });
  });

  test('draws three cards at most', () => {
    expect(endTurn(acting({ government: 'communism' })).players[0].militaryHand).toHaveLength(3);
  });

  test('an unused Churchill gives 3 culture, even in an uprising', () => {
    const game = acting({ leader: 'churchill', yellowBank: 4 });
    expect(figures(endTurn(game)).culture).toBe(3);
    expect(figures(endTurn(play(game, 'use'))).culture).toBe(0);
  });
});
