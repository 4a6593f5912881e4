import type { Page } from '@playwright/test';
import { startBaseServer } from '../../support/baseServer';
import { createTable, signIn, TestClient } from '../../support/client';
import { enterMegawattMove } from '../games/megawattMoves';
import { confirm, expect, expectUsable, openSignedIn } from '../support/app';
import { typeName } from '../support/friends';
import { canPlay, openAs, test } from '../support/startedTable';
import { tableOf, WIDE } from '../support/wideJourney';
import { expectNoFrench } from '../support/words';

const help = (page: Page) => page.getByRole('button', { name: 'Comment jouer' });
const rules = (page: Page) => page.getByRole('dialog', { name: 'Comment jouer' });
const close = (page: Page) => rules(page).getByRole('button', { name: 'Fermer' }).click();
const playPane = (page: Page) => page.getByRole('tabpanel', { name: 'JOUER' });

async function expectOpenAt(page: Page, name: string) {
  const part = rules(page).getByRole('region', { name });
  await expect(part).toContainText('En ce moment');
  await expect(part.getByRole('heading', { name })).toBeInViewport();
}

/** Megawatt with undo, the chat and a clock, where I have chosen fuel and not yet bought it. */
async function withFuelChosen(page: Page, url: string, startTable) {
  const table = await startTable(url, { turnLimitMs: 300_000 });
  const { me } = table;
  await table.playUntil(() => me.state.state === 'BUY_RESOURCES' && canPlay(me));
  await openAs(page, me.user, table.address);
  await enterMegawattMove(page, 'BUY_RESOURCES', table.moveOf(me));
  await page.getByRole('button', { name: 'Non', exact: true }).click();
  return { me, selection: await playPane(page).innerText() };
}

for (const [gamekey, query, found] of [
  ['heliopolis', 'GRANARY', 'Granary'],
  ['megawatt', 'uranium 6 cities', 'Plant 39'],
  ['sevenWonders', 'gizah', 'Side B'],
  ['terraforming', 'ecoline', 'Corporation'],
  ['throughTheAges', 'pyramids', 'stages of 3, 2, and 1 resources'],
]) {
  test(`anyone reads the rules of ${gamekey}, and finds a card`, async ({ page, serve }) => {
    await page.goto(`${(await serve()).url}/rules/${gamekey}`);
    await expect(page.getByRole('heading', { name: 'The goal' })).toBeVisible();
    for (const name of ['Rules', 'Icons', 'Cards']) {
      await page.getByRole('tab', { name }).click();
      await expect(page.getByRole('tabpanel', { name })).toBeVisible();
      await expectNoFrench(page);
      await expectUsable(page);
    }
    await page.getByRole('searchbox').fill(query);
    await expect(page.getByRole('list', { name: 'Cards' })).toContainText(found);
    await page.getByRole('searchbox').fill('zzz');
    await expect(page.getByText('No card matches “zzz”.')).toBeVisible();
  });
}

test('the page opens again and again from the cache, where its files all come at once', async ({
  page,
  serve,
}) => {
  const { url } = await serve();
  for (let visit = 0; visit < 4; visit++) {
    for (const gamekey of ['terraforming', 'heliopolis']) {
      await page.goto(`${url}/rules/${gamekey}#cards`);
      await expect(page.getByRole('searchbox')).toBeVisible();
    }
  }
});

test('on a server of the base protocol: a part by its address, and an unknown game', async ({
  page,
  serve,
}) => {
  const base = await startBaseServer((await serve()).url);
  try {
    await page.goto(`${base.url}/rules/heliopolis?lang=fr#gods`);
    await expect(page.getByRole('heading', { name: 'La foi et les dieux' })).toBeInViewport();
    await page.goto(`${base.url}/rules/chess?lang=en`);
    await expect(page.getByText('There is nothing at this address.')).toBeVisible();
  } finally {
    await base.close();
  }
});

test('the "?" opens the current phase, and leaves the selection and the tab as they were', async ({
  page,
  serve,
  startTable,
}) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  const { me, selection } = await withFuelChosen(page, (await serve()).url, startTable);
  await expect(page.getByRole('timer')).toBeVisible();
  await expectUsable(page);
  expect(fetched.filter((url) => /manual|Rules/.test(url))).toEqual([]);

  await help(page).click();
  await expectOpenAt(page, '2. Le combustible');
  await expectUsable(page);
  await rules(page).getByRole('tab', { name: 'Cartes' }).click();
  await expect(rules(page).getByRole('searchbox')).toBeInViewport();
  await close(page);
  await expect(help(page)).toBeFocused();
  await expect(playPane(page)).toHaveText(selection, { useInnerText: true });

  await page.getByRole('tab', { name: 'CONSULTER' }).click();
  await page.getByRole('tab', { name: 'REVENUS' }).click();
  const income = page.getByRole('tabpanel', { name: 'REVENUS' });
  await income.evaluate((pane) => pane.scrollTo(0, 40));
  await help(page).click();
  await close(page);
  expect(await income.evaluate((pane) => pane.scrollTop)).toBe(40);

  await page.getByRole('tab', { name: 'JOUER' }).click();
  await playPane(page).locator('[data-variant=primary]').click();
  await confirm(page);
  await me.until(() => me.state.table.canUndo);
});

test('rules that cannot be fetched say so, and come at the next try', async ({
  page,
  serve,
  startTable,
}) => {
  const { selection } = await withFuelChosen(page, (await serve()).url, startTable);
  await page.route('**/assets/manual-*', (route) => route.abort());
  await help(page).click();
  await expect(rules(page).getByRole('alert')).toContainText('pas pu être chargées');
  await page.unroute('**/assets/manual-*');
  await rules(page).getByRole('button', { name: 'Réessayer' }).click();
  await expectOpenAt(page, '2. Le combustible');
  await close(page);
  await expect(playPane(page)).toHaveText(selection, { useInnerText: true });
  expect(new URL(page.url()).hash).toBe('');
});

test('the shelf, an invitation and the waiting room lead to the rules', async ({
  page,
  serve,
  browser,
}) => {
  const { url } = await serve();
  await openSignedIn(page, `${url}/board-games`, 'joueur2');
  await page.getByRole('link', { name: 'Rules: Heliopolis' }).click();
  await expect(page.getByRole('heading', { name: 'How to play Heliopolis' })).toBeVisible();

  const user = await signIn(url, 'joueur1');
  const gameId = await createTable(url, user.token, {});
  const host = new TestClient(url, user, { query: { table: gameId } });
  await host.join(gameId);
  await host.until(() => host.state?.table.invite);
  const guest = await browser.newPage();
  await guest.goto(`${url}/join/${host.state.table.invite}`);
  await guest.getByRole('link', { name: 'How to play' }).click();
  await expect(guest.getByRole('heading', { name: 'How to play Megawatt' })).toBeVisible();
  await guest.goBack();
  await typeName(guest, 'invité');
  await guest.getByRole('button', { name: /Comment jouer|How to play/ }).click();
  await expect(guest.getByRole('heading', { name: /Le but|The goal/ })).toBeVisible();
  host.close();
  await guest.close();
});

test.describe('on the wide table', () => {
  test.use(WIDE);

  test('a confirmation waits under the rules', async ({ page, serve, startTable }) => {
    const table = await startTable((await serve()).url, { gamekey: 'heliopolis' });
    await table.playUntil(() => table.me.state.state === 'MAIN_STATE' && canPlay(table.me));
    await openAs(page, table.me.user, table.address);
    await tableOf(page).locator('[data-piece=lit]').first().click();
    const question = page.getByRole('dialog', { name: 'Confirmation' });
    const asked = await question.innerText();
    await help(page).click();
    await expectOpenAt(page, 'Votre tour');
    await page.keyboard.press('Enter');
    await page.keyboard.press('Escape');
    await expect(rules(page)).toHaveCount(0);
    await expect(question).toHaveText(asked, { useInnerText: true });
  });

  test('a spectator has the "?" too', async ({ page, serve, startTable }) => {
    const { url } = await serve();
    const table = await startTable(url);
    await openAs(page, await signIn(url, 'joueur3'), `${table.address}?watch`);
    await expect(tableOf(page)).toBeVisible();
    await help(page).click();
    await expectOpenAt(page, '1. Les enchères');
  });
});
