import { readFileSync } from 'node:fs';
import { GAME_KEYS } from '../../../src/protocol/games';
import { BUDGETS, decisionsOf, openReplay, weigh } from '../../support/weight';
import { expect, test } from '../support/app';

// The budget is a phone's.
test.use({ isMobile: true, hasTouch: true });

const manifest = () => JSON.parse(readFileSync('dist/app/.vite/manifest.json', 'utf8'));
const chunkOf = (key: string) =>
  Object.values(manifest()).find(({ src }) => src?.startsWith(`src/components/${key}/game.`)).file;
const gamesAmong = (paths: string[]) =>
  GAME_KEYS.filter((key) => paths.includes(`/${chunkOf(key)}`));

test('the home page keeps its byte budget, loads no game, and is cached for good', async ({
  page,
  serve,
}) => {
  const { url } = await serve();
  const { code, paths } = await weigh(page, async () => {
    await page.goto(url);
    await page.getByRole('heading', { name: 'Killing Zeus' }).waitFor();
  });
  expect(code).toBeLessThanOrEqual(BUDGETS.home.code);
  expect(gamesAmong(paths)).toEqual([]);
  const { headers } = await fetch(url + paths[0], { headers: { 'accept-encoding': 'gzip' } });
  expect([headers.get('content-encoding'), headers.get('cache-control')]).toEqual([
    'gzip',
    'public, max-age=31536000, immutable',
  ]);
});

for (const gamekey of GAME_KEYS) {
  test(`${gamekey} keeps its byte budget`, async ({ page, serve }) => {
    const simulator = await serve('--replay', decisionsOf(gamekey)[0].file);
    const { code, all, paths } = await weigh(page, () => openReplay(page, simulator));
    expect(code).toBeLessThanOrEqual(BUDGETS.game.code);
    expect(all).toBeLessThanOrEqual(BUDGETS.game.all);
    expect(gamesAmong(paths)).toEqual([gamekey]);
  });
}
