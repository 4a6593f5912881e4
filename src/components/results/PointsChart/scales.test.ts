import fc from 'fast-check';
import { expect, test } from 'vitest';
import { spread, ticksBetween } from './scales';

test.each([
  [20, 94, [20, 40, 60, 80]],
  [-3, 17, [0, 5, 10, 15]],
  [0, 1, [0, 1]],
  [0, 9000, [0, 3000, 6000, 9000]],
])('the ticks from %i to %i', (low, high, ticks) => {
  expect(ticksBetween(low, high, 4)).toEqual(ticks);
});

test('labels that have room stay where they are', () => {
  expect(spread([0.5, 0, 0.9], 0.125)).toEqual([0.5, 0, 0.9]);
});

test('up to eight labels never overlap, leave the chart or change order', () => {
  const places = fc.array(fc.integer({ min: 0, max: 20 }), { minLength: 2, maxLength: 8 });
  fc.assert(
    fc.property(places, (twentieths) => {
      const sorted = twentieths.toSorted((a, b) => a - b).map((place) => place / 20);
      const moved = spread(sorted, 1 / 7);
      expect(moved[0]).toBeGreaterThan(-1e-9);
      expect(moved.at(-1)).toBeLessThanOrEqual(1);
      moved.slice(1).forEach((place, index) => {
        expect(place - moved[index]).toBeGreaterThan(1 / 7 - 1e-9);
      });
    }),
    { seed: 1 },
  );
});
