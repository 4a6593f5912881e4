import { expect, test } from 'vitest';
import { isFullScreen, localPath, tablePath } from './paths';
import { platformOf } from './platform';
import { needsReminder } from './session/verification';

test.each([
  'https://a.example',
  '//a.example',
  '/\\a.example',
  '/\t/a.example',
  '/.//a.example',
  'javascript:1',
  '',
])('%j is not a local path', (from) => {
  expect(localPath(from)).toBeUndefined();
});

test('a local path keeps its query', () => {
  expect(localPath('/megawatt/K7?watch')).toBe('/megawatt/K7?watch');
});

test('an unknown game is joined at its key alone', () => {
  expect([tablePath('megawatt', 'K7'), tablePath('tarot', 'K7')]).toEqual([
    '/megawatt/K7',
    '/tarot',
  ]);
});

test('games, the television and the hunt go without the bars', () => {
  const bare = [
    '/monitor',
    '/heliopolis/1',
    '/sevenWonders/1',
    '/7Wonders',
    '/tuTUlu/puzzle',
    '/anniv',
    '/symetry',
  ];
  expect(
    [...bare, '/', '/board-games/terraforming-mars/stats', '/legalterms2'].filter(isFullScreen),
  ).toEqual(bare);
});

test.each([
  ['Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X)', 5, 'ios'],
  ['Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)', 5, 'ios'],
  ['Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)', 0, 'mac'],
  ['Mozilla/5.0 (Linux; Android 14)', 5, 'android'],
  ['Mozilla/5.0 (Windows NT 10.0; Win64; x64)', 10, 'other'],
])('%s with %i touch points is %s', (userAgent, maxTouchPoints, platform) => {
  expect(platformOf({ userAgent, maxTouchPoints })).toBe(platform);
});

test('the reminder waits 24 hours after the last mail', () => {
  const now = Date.UTC(2024, 0, 2);
  const reminds = (changes) =>
    needsReminder({ _id: '1', username: 'a', email: 'a@b.example', ...changes }, now);
  expect([{}, { lastVerifyEmail: '2024-01-01T00:00:00Z' }].map(reminds)).toEqual([true, true]);
  expect(
    [{ lastVerifyEmail: now - 86_399_999 }, { verifiedEmail: true }, { email: '' }].map(reminds),
  ).toEqual([false, false, false]);
});
