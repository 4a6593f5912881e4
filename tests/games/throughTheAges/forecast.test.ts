import { describe, expect, test } from 'vitest';
import { acting, endTurn, figures, offer, play } from './support';

const HUNGRY = { yellowBank: 8, idleWorkers: 4, workers: { agriculture: 1 } };

describe('the forecast of a turn’s end', () => {
  test.each([
    { culture: 20, famineCost: 8 },
    { culture: 5, famineCost: 5 },
    { culture: 0, famineCost: 0 },
  ])('has a famine take $famineCost of $culture culture, as it then does', (row) => {
    const game = acting({ ...HUNGRY, culture: row.culture });
    expect(offer(game, 'endTurn').forecast?.famineCost).toBe(row.famineCost);
    expect(figures(endTurn(game)).culture).toBe(row.culture - row.famineCost);
  });

  test('prices the famine that another move would bring', () => {
    const game = acting({ ...HUNGRY, culture: 20, workers: { agriculture: 3 } });
    expect(offer(game, 'destroy', { card: 'agriculture' }).forecast).toEqual({ famineCost: 4 });
    expect(offer(game, 'destroy', { card: 'bronze' }).forecast).toBeUndefined();
    expect(figures(endTurn(play(game, 'destroy', { card: 'agriculture' }))).culture).toBe(16);
  });

  test('counts the cards to discard and to draw', () => {
    const game = acting({ militaryHand: Array(3).fill('plunder-i') });
    expect(offer(game, 'endTurn').forecast).toMatchObject({ draws: 2, discards: 1 });
  });

  test('draws nothing in the age that has no deck', () => {
    const game = acting({}, { age: 4, lastRound: 5, militaryDeck: [] });
    expect(offer(game, 'endTurn').forecast).toMatchObject({ draws: 0, discards: 0 });
  });
});
