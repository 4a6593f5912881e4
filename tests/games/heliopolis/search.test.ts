import { describe, expect, test } from 'vitest';
import { eclipseSize } from '../../../src/catalogue/heliopolis/figures';
import { readMove } from '../../../src/catalogue/heliopolis/moves';
import { choiceOf, facing } from './support';

const moveOf = (game) => readMove(game.phase, choiceOf(game, 0));
const inTheLastRound = (game) => ({ ...game, round: 28, eclipse: eclipseSize(3, 'normal') - 1 });

describe('the strong bot', () => {
  test('walks to the case where it can build', () => {
    const stock = { GOLD: 5, WOOD: 4, FER: 2 };
    const game = facing('MAIN_STATE', stock, { caseNumber: 14, hand: ['pyramide'] });
    expect(moveOf(inTheLastRound(game))).toMatchObject({ kind: 'advance', steps: 3 });
  });

  test('keeps a card whose errand would lead nowhere', () => {
    const game = facing('MAIN_STATE', {}, { hand: ['architecte', 'procession', 'embaumeur'] });
    expect(moveOf(game).kind).toBe('advance');
  });

  test('turns all that it can into points in the last round', () => {
    const start = inTheLastRound(facing('START_STATE', { WOOD: 12, BRONZE: 9 }));
    const { goods } = moveOf(start);
    expect(goods.WOOD + goods.BRONZE).toBe(20);
    const temple = inTheLastRound(facing('FAITH_STATE', { GOLD: 13 }));
    expect(moveOf(temple)).toMatchObject({ kind: 'pray', faith: 4 });
  });

  test('pays papyrus for unlimited cards only with the gold for a third', () => {
    expect(moveOf(facing('MARKET_STATE', { GOLD: 2, PAPYRUS: 8 })).kind).toBe('buyCards');
  });

  test('steals rather than pass', () => {
    expect(moveOf(facing('THEFT_STATE')).kind).toBe('steal');
  });
});
