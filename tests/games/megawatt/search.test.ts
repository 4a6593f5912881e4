import { describe, expect, test } from 'vitest';
import { NO_FUEL } from '../../../src/catalogue/megawatt/fuel';
import { readMove } from '../../../src/catalogue/megawatt/moves';
import { A, B, C, choiceOf, citiesInPlay, play, position } from './support';

const moveOf = (state, seat = A) => readMove(state.phase, choiceOf(state, seat));
const LATE = { round: 9, step: 3, step3Card: 'out', step2Scrapped: true, pile: [] };
const HIGH_MARKET = [30, 31, 32, 34, 35, 36];
const coal = (COAL: number) => ({ ...NO_FUEL, COAL });

/** The first seat builds last, one city from the end, against a rival who powers 15. */
const nearTheEnd = (plants: number[], money = 100) =>
  position({ ...LATE, market: HIGH_MARKET, phase: 'BUY_HOUSE', queue: [A] }, [
    { cities: citiesInPlay(16), plants, fuel: coal(5), money },
    { cities: citiesInPlay(15), plants: [44, 37, 42], fuel: coal(2), money: 0 },
    { cities: citiesInPlay(9), plants: [18, 22, 27], money: 0 },
  ]);

describe('the strong bot', () => {
  test('ends the game when it would win, and not when it would lose', () => {
    expect(moveOf(nearTheEnd([50, 20, 25])).kind).toBe('build');
    expect(moveOf(nearTheEnd([33, 20, 25])).kind).toBe('stopBuilding');
  });

  test('keeps its money for the tie-break once it has all the cities that it can power', () => {
    const state = play(nearTheEnd([50, 20, 25], 200), A, (offer) => offer.cities.length > 0);
    expect(moveOf(state).kind).toBe('stopBuilding');
  });

  test('buys the fuel that its cities need, and burns no more', () => {
    const mine = { cities: citiesInPlay(5), plants: [4, 25], money: 12 };
    const rivals = [{ plants: [6] }, { plants: [9] }];
    const state = position({ round: 4, phase: 'BUY_RESOURCES' }, [mine, ...rivals]);
    expect(choiceOf(state, A).nbCoal).toBeGreaterThanOrEqual(2);
    const burning = position({ round: 4, phase: 'CONSUMPTION' }, [{ ...mine, fuel: coal(4) }]);
    expect(moveOf(burning)).toMatchObject({ output: 5, burnt: coal(2) });
  });

  test('fuels its plant and founds its network in the first round', () => {
    const players = [{ plants: [3] }, { plants: [4] }, { plants: [5] }];
    const state = position({ phase: 'BUY_RESOURCES' }, players);
    expect(choiceOf(state, A).nbOil).toBeGreaterThanOrEqual(2);
    const fuelled = { plants: [3], fuel: { ...NO_FUEL, OIL: 2 } };
    expect(moveOf(position({ phase: 'BUY_HOUSE' }, players.with(A, fuelled))).kind).toBe('build');
  });

  test('scraps its smallest plant', () => {
    const state = position({ round: 5, phase: 'REMOVE_PLANT' }, [{ plants: [25, 4, 21, 26] }]);
    expect(moveOf(state)).toEqual({ kind: 'scrap', plant: 4 });
  });

  test('raises a bargain by more than a coin, and passes on a ruinous price', () => {
    const answerTo = (bid: number) => {
      const auction = { plant: 25, leader: C, bids: [0, 0, bid], bidders: [A, C] };
      const market = [7, 8, 9, 25, 26, 27, 28, 29];
      const players = [A, B, C].map((seat) => ({ plants: [3 + seat], money: 130 }));
      return moveOf(position({ round: 3, market, auction, queue: [C, A] }, players));
    };
    expect(answerTo(25)).toMatchObject({ kind: 'raise', amount: expect.toSatisfy((n) => n > 26) });
    expect(answerTo(120).kind).toBe('pass');
  });
});
