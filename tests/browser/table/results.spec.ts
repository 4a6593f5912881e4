import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { sevenWonders } from '../../../simulator/games/sevenWonders/rules';
import { createTable, signIn as signInByApi, TestClient } from '../../support/client';
import { expect, expectUsable, signIn, test } from '../support/app';
import { rankingOf } from '../support/gameJourney';

const resultsChunk = (): string =>
  JSON.parse(readFileSync('dist/app/.vite/manifest.json', 'utf8'))[
    'src/components/results/Results/Results.tsx'
  ].file;

/** Seats two people, and shows the first one's seat on the page. Gives what plays the game out. */
async function openGame(page: Page, url: string) {
  const users = await Promise.all(['joueur1', 'joueur2'].map((name) => signInByApi(url, name)));
  const gameId = await createTable(url, users[0].token, { gamekey: 'sevenWonders', seats: 3 });
  const clients = users.map((user) => new TestClient(url, user));
  for (const client of clients) await client.join(gameId);
  await clients[0].send('start');
  // Only the people are awaited from here on, so nothing moves until they do.
  await clients[0].until(() => clients[0].state.awaited?.length === 2);
  await page.goto(`${url}/sevenWonders/${gameId}`);
  await signIn(page, 'joueur1');
  await expect(page.getByRole('tabpanel', { name: 'JOUER' })).toBeVisible();
  return async () => {
    await Promise.all(clients.map((client) => client.playWith(sevenWonders.bot)));
    for (const client of clients) client.close();
    return clients[0].state.results;
  };
}

test('the results are fetched once play moves on, and show the ratings', async ({
  page,
  serve,
}) => {
  const { url } = await serve();
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(new URL(request.url()).pathname));
  const playOut = await openGame(page, url);
  expect(fetched).not.toContain(`/${resultsChunk()}`);

  const results = await playOut();
  await expect(rankingOf(page)).toContainText(results.map(({ username }) => username));
  await expect(page.getByRole('row', { name: /^ELO/ }).getByRole('cell')).toContainText(
    results.map(({ rating }) => (rating ? String(Math.floor(rating.after)) : '–')),
  );
  await expect(page.getByText(/^18 tours · \d+ min$/)).toBeVisible();
  expect(fetched).toContain(`/${resultsChunk()}`);
  await expectUsable(page);
});

test('when they cannot be fetched, places and scores are still shown', async ({ page, serve }) => {
  const { url } = await serve();
  await page.route(`**/${resultsChunk()}`, (route) => route.abort());
  const playOut = await openGame(page, url);
  const results = await playOut();
  await expect(
    page.getByRole('group', { name: 'Partie terminée' }).getByRole('paragraph'),
  ).toHaveText(
    results.map(({ position, username, score }) => `${position}. ${username} · ${score}`),
  );
  await expect(page.getByRole('link', { name: 'Retour aux tables' })).toBeVisible();
  await expectUsable(page);
});
