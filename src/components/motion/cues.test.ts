import { expect, test } from 'vitest';
import { entriesBetween, follows } from './cues';

const withLog = (...ids: number[]) => ({
  state: 'PLAY',
  board: {},
  log: ids.map((id) => ({ id, parts: [] })),
});

test.each([
  ['the next move', [3, 4, 5], true],
  ['a move that the journal does not tell', [2, 3, 4], true],
  ['a step back', [1, 2, 3], false],
  ['a jump past what the journal holds', [6, 7, 8], false],
])('%s', (_change, ids, isShown) => {
  expect(follows(withLog(2, 3, 4), withLog(...ids))).toBe(isShown);
});

test('a play that is taken back is not shown backwards', () => {
  const after = withLog(2, 3);
  after.log.push({ id: 5, parts: [], phrase: { key: 'table.undo' } });
  expect(follows(withLog(2, 3, 4), after)).toBe(false);
  expect(follows(after, { ...after, log: [...after.log, { id: 6, parts: [] }] })).toBe(true);
});

test('only new entries are between two states', () => {
  expect(entriesBetween(withLog(2, 3), withLog(3, 4, 5)).map(({ id }) => id)).toEqual([4, 5]);
});
