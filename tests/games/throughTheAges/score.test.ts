import { expect, test } from 'vitest';
import { results } from '../../../simulator/games/throughTheAges/score';
import { newGame } from './support';

const OPTIONAL = ['score.wonders', 'score.conflicts'];

test.each([
  [{ length: 'full', peaceful: false }, OPTIONAL],
  [{ length: 'short', peaceful: false }, ['score.conflicts']],
  [{ length: 'full', peaceful: true }, ['score.wonders']],
])('the results of %j have only the lines that can score', (options, expected) => {
  const [{ breakdown }] = results({ ...newGame(2), options, isOver: true });
  const lines = breakdown.map(({ phrase }) => phrase.key);
  expect(lines.filter((line) => OPTIONAL.includes(line))).toEqual(expected);
});
