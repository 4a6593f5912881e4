import { expect, test } from 'vitest';
import { rank } from './ranking';

const standing = (userId, score, gold) => ({
  userId,
  username: userId,
  score,
  breakdown: [{ phrase: { key: 'faith' }, value: score }],
  tieBreaks: [gold],
});

test('only players with the same score are shown what parted them', () => {
  const results = rank(
    [standing('a', 20, 1), standing('b', 20, 4), standing('c', 9, 7)],
    [{ key: 'tie.gold' }],
  );
  expect(
    results.map(({ userId, position, breakdown }) => [userId, position, breakdown.slice(1)]),
  ).toEqual([
    ['b', 1, [{ phrase: { key: 'tie.gold' }, value: 4 }]],
    ['a', 2, [{ phrase: { key: 'tie.gold' }, value: 1 }]],
    ['c', 3, []],
  ]);
});
