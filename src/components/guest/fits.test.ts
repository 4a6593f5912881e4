import { expect, test } from 'vitest';
import { ROOM_FOR_A_TABLE } from '../frame/GameScreen/layout';
import { fits } from './fits';

test.each([
  [1024, 560, true],
  [1023, 949, false],
  [1440, 559, false],
  [768, 950, true],
  [390, 600, false],
])('a box of %i × %i has room for a table: %s', (width, height, hasRoom) => {
  expect(fits({ width, height }, ROOM_FOR_A_TABLE)).toBe(hasRoom);
});

test('an upper bound is not reached', () => {
  const answers = [699, 700].map((width) => fits({ width, height: 800 }, '(width < 700px)'));
  expect(answers).toEqual([true, false]);
});

test('any other question is left to the window', () => {
  expect(fits({ width: 390, height: 600 }, '(any-pointer: fine)')).toBeUndefined();
});
