import { expect, test } from 'vitest';
import { bestOf, linesOf } from './lines';

const result = (score: number, lines: Record<string, number>) => ({
  score,
  breakdown: Object.entries(lines).map(([label, value]) => ({ label, value })),
});

test('a tie-break is set apart from what adds up, and has no value for the untied', () => {
  expect(
    linesOf([
      result(9, { a: 9, b: 0, c: 0 }),
      result(5, { a: 6, b: -1, c: 0, coins: 0 }),
      result(5, { a: 5, b: 0, c: 0, coins: 0 }),
    ]),
  ).toEqual({
    categories: [
      { label: 'a', values: [9, 6, 5] },
      { label: 'b', values: [0, -1, 0] },
      { label: 'c', values: [0, 0, 0] },
    ],
    others: [{ label: 'coins', values: [undefined, 0, 0] }],
  });
});

test('a line that is the whole score names it', () => {
  expect(linesOf([result(15, { powered: 15, money: 40 })])).toEqual({
    categories: [],
    scoreLabel: 'powered',
    others: [{ label: 'money', values: [40] }],
  });
});

test('results with no breakdown have no line', () => {
  expect(linesOf([{ score: 3 }])).toEqual({ categories: [], others: [] });
});

test.each([
  [[3, 7, 7], 7],
  [[1, undefined, 2], 2],
  [[0, -1], undefined],
  [[4, 4], undefined],
  [[4], undefined],
])('the best of %j is %s', (values, best) => {
  expect(bestOf({ label: '', values })).toBe(best);
});
