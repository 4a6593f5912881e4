import { expect, test } from 'vitest';
import { DIRECTIONS, nearest } from './nearest';
import { scaleFor } from './Stage';

test.each([
  [1024, 700, 1],
  [1440, 900, 1],
  [820, 1180, 1],
  [1920, 900, 1],
  [2560, 1440, 1.6],
  [1366, 630, 0.9],
])('a window of %i × %i draws the table at %f', (width, height, scale) => {
  expect(scaleFor(width, height)).toBe(scale);
});

test('an arrow follows its row past a nearer piece beside it, and stops at the edge', () => {
  const from = { x: 0, y: 0 };
  const points = [from, { x: 30, y: 50 }, { x: 100, y: 0 }];
  expect(nearest(from, DIRECTIONS.ArrowRight, points)).toBe(2);
  expect(nearest(from, DIRECTIONS.ArrowDown, points)).toBe(1);
  expect(nearest(from, DIRECTIONS.ArrowLeft, points)).toBe(-1);
});
