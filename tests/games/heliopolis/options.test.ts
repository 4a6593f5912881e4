import { expect, test } from 'vitest';
import { heliopolis } from '../../../simulator/games/heliopolis/rules';
import { TRACK } from '../../../src/catalogue/heliopolis/track';
import { facing, newGame, walk } from './support';

test.each([
  ['short', 20],
  ['normal', 32],
  ['long', 44],
])('a %s game of four has an Eclipse of %i steps', (length, size) => {
  expect(heliopolis.view(newGame(4, 'test', { length }), null).board.eclipseSize).toBe(size);
});

test('without theft, stopping on the Eclipse hastens it and ends the turn', () => {
  const game = facing('MAIN_STATE', {}, { caseNumber: TRACK.indexOf('ECLIPSE') - 2 });
  expect(walk(game, 2)).toMatchObject({ eclipse: 1, phase: 'THEFT_STATE', current: 0 });
  game.options.theft = false;
  expect(walk(game, 2)).toMatchObject({ eclipse: 1, phase: 'MAIN_STATE', current: 1 });
});
