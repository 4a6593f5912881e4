import { expect, test } from 'vitest';
import { picturesIn } from '../../scripts/visual/compare';
import { GAME_KEYS } from '../../src/protocol/games';

const pictured = [...picturesIn('tests/visual/baselines').keys()];

test.each(GAME_KEYS)('the baselines show %s on its wide table, and in English', (gamekey) => {
  const name = gamekey.replace(/[A-Z]/g, '-$&').toLowerCase();
  expect(pictured).toContainEqual(expect.stringMatching(`^${name}-table-`));
  expect(pictured).toContain(`frame-screen-in-english--${name}-phone`);
  expect(pictured).toContain(`frame-screen-in-english--${name}-table`);
});
