import { expect, test } from 'vitest';
import { STATISTICS_TEXT } from '../text/statistics/text';
import {
  alphabetically,
  bestCorporationsFirst,
  formatDuration,
  formatNumber,
} from './statisticsFormat';

test('figures are rounded in the reader’s language, and are never NaN', () => {
  expect(formatNumber(5 / 3, 'en-GB', 3)).toBe('1.667');
  expect(formatNumber(2, 'fr-FR', 1)).toBe('2,0');
  expect([NaN, Infinity, null, undefined].map((value) => formatNumber(value, 'en-GB'))).toEqual([
    '—',
    '—',
    '—',
    '—',
  ]);
  expect(
    [0, 59_600, 3_725_000, null].map((ms) => formatDuration(STATISTICS_TEXT.french, ms)),
  ).toEqual(['0 s', '1 min 0 s', '1 h 2 min', '—']);
});

test('players are sorted without regard to case', () => {
  const users = ['Joueur3', 'joueur2', 'admin'].map((username) => ({ username }));
  expect(alphabetically(users, 'fr').map(({ username }) => username)).toEqual([
    'admin',
    'joueur2',
    'Joueur3',
  ]);
});

test('corporations are sorted by win ratio, then by games played', () => {
  const sorted = bestCorporationsFirst({
    half: { nbPlayed: 2, nbWin: 1 },
    never: { nbPlayed: 0, nbWin: 0 },
    halfOften: { nbPlayed: 8, nbWin: 4 },
    always: { nbPlayed: 1, nbWin: 1 },
  });
  expect(sorted.map(({ name }) => name)).toEqual(['always', 'halfOften', 'half']);
});
