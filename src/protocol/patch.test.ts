import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyPatch, diff } from './patch';

const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, true, 0, 1, 2, '', 'a'),
    tie('list'),
    tie('fields'),
  ),
  list: fc.array(tie('value'), { maxLength: 6 }),
  fields: fc.dictionary(fc.constantFrom('a', 'b', '0', 'length', 'constructor'), tie('value'), {
    noNullPrototype: true,
  }),
}));

test('a patch, once stored, turns any value into any other and leaves the first alone', () => {
  fc.assert(
    fc.property(value, value, (before, after) => {
      const original = structuredClone(before);
      const patch = diff(before, after);
      expect(patch ? applyPatch(before, JSON.parse(JSON.stringify(patch))) : before).toEqual(after);
      expect(before).toEqual(original);
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test('a journal that slides by one costs one entry', () => {
  const journal = (first) => Array.from({ length: 50 }, (_entry, index) => ({ id: first + index }));
  expect(diff(journal(1), journal(2))).toEqual([1, 50, { 49: [{ id: 51 }] }]);
});

test('a patch that does not fit is an error', () => {
  expect(() => applyPatch(3, { a: [1] })).toThrow('does not fit');
  expect(() => applyPatch([], [0, 1e9, {}])).toThrow('gaps');
});
