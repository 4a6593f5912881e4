import type { Page } from '@playwright/test';
import { expect, expectUsable, openSignedIn, test } from '../support/app';
import { followTheLight } from '../support/light';
import { WIDE } from '../support/wideJourney';
import { expectNoFrench } from '../support/words';

const coach = (page: Page) => page.getByRole('region', { name: /^(Your guide|Votre guide)$/ });
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const progress = (page: Page) => page.getByRole('progressbar');
const expectStep = (page: Page, step: number) =>
  expect(progress(page)).toHaveAttribute('aria-valuenow', String(step));

async function walk(page: Page, look: () => Promise<void>, last?: number) {
  const count = last ?? Number(await progress(page).getAttribute('aria-valuemax'));
  for (let step = 1; step <= count; step++) {
    await expectStep(page, step);
    await look();
    const next = coach(page).getByRole('button', { name: /^(Next|Suite)$/ });
    await ((await next.count()) > 0 ? next.click() : followTheLight(page));
  }
}

for (const gamekey of [
  'heliopolis',
  'megawatt',
  'sevenWonders',
  'terraforming',
  'throughTheAges',
]) {
  test(`anyone learns ${gamekey} on a phone, in English`, async ({ page, serve }) => {
    await page.goto(`${(await serve()).url}/learn/${gamekey}`);
    await expect(page).toHaveTitle(/^Learn .+ · Tablée$/);
    await button(page, 'Start').click();
    await walk(page, () => expectNoFrench(page));
    await expect(page.getByRole('heading', { name: /You know how to play!/ })).toBeVisible();
    await expect(page.getByRole('link', { name: 'Sign up to play' })).toBeVisible();
    await page.getByRole('link', { name: 'Read the rules' }).click();
    await expect(page).toHaveURL(new RegExp(`/rules/${gamekey}$`));
  });

  test(`anyone learns ${gamekey} on the wide table, in French`, async ({ newPage, serve }) => {
    const page = await newPage(WIDE);
    await page.goto(`${(await serve()).url}/learn/${gamekey}?lang=fr`);
    await button(page, 'Commencer').click();
    await walk(page, () =>
      expect(page.getByRole('region', { name: 'Table', exact: true })).toBeVisible(),
    );
    await expect(page.getByRole('heading', { name: /Vous savez jouer/ })).toBeVisible();
  });
}

test('a short phone keeps the map and keys of 44 px while a tile is placed', async ({
  newPage,
  serve,
}) => {
  const page = await newPage({ viewport: { width: 360, height: 640 } });
  await page.goto(`${(await serve()).url}/learn/terraforming?lang=en`);
  await button(page, 'Start').click();
  await walk(page, () => expect(coach(page)).toBeVisible(), 5);
  await expect(coach(page)).toContainText('Place an ocean on B5');
  await expect(page.locator('[data-lit]')).toBeInViewport({ ratio: 1 });
  const key = await button(page, 'B').boundingBox();
  expect(Math.min(key?.width ?? 0, key?.height ?? 0)).toBeGreaterThanOrEqual(44);
  await button(page, 'B').click();
  await button(page, '5').click();
  await followTheLight(page);
  await expectStep(page, 7);
  await expect(page.locator('[data-spot=mine]')).toBeVisible();
});

test('the guide brings the control that it speaks of into view', async ({ newPage, serve }) => {
  const page = await newPage({ viewport: { width: 360, height: 640 } });
  await page.goto(`${(await serve()).url}/learn/megawatt?lang=en`);
  await button(page, 'Start').click();
  await walk(page, () => expect(coach(page)).toBeVisible(), 14);
  await expect(coach(page)).toContainText('Run plant 32');
  await expect(page.getByRole('group', { name: /plant 32/i })).toBeInViewport({ ratio: 0.5 });
});

test('a wrong move is turned back, a step is gone back to, and a reload keeps the place', async ({
  page,
  serve,
}) => {
  await page.goto(`${(await serve()).url}/rules/megawatt`);
  await page.getByRole('link', { name: 'Learn by playing' }).click();
  await expect(button(page, 'Start')).toBeVisible();
  await expectUsable(page);
  await button(page, 'Start').click();
  await button(page, 'Next').click();
  await expectStep(page, 2);
  await expect(page.locator('[data-ring]')).toBeVisible();
  await expectUsable(page);

  await page.getByRole('button', { name: /^(Bid|Raise)\b.* 6$/ }).click();
  await expect(page.locator('[data-lit]')).toHaveText('No');
  await button(page, 'Yes').click();
  await expect(coach(page)).toContainText('Nothing was played');
  await expectStep(page, 2);
  await followTheLight(page);
  await expectStep(page, 3);
  await expect(coach(page)).not.toContainText('Nothing was played');

  await page.reload();
  await expectStep(page, 3);
  await button(page, 'Previous step').click();
  await followTheLight(page);
  await expectStep(page, 3);

  await page.getByRole('link', { name: 'Back' }).click();
  await page.getByRole('link', { name: 'Megawatt' }).click();
  await expectStep(page, 3);
});

test('a player goes from the shelf to a guided game, held sideways, and on to a real one', async ({
  newPage,
  serve,
}) => {
  const page = await newPage({ viewport: { width: 844, height: 390 } });
  await openSignedIn(page, `${(await serve()).url}/board-games`, 'joueur1');
  await page.getByRole('link', { name: 'Learn 7 Wonders' }).click();
  await button(page, 'Start').click();
  await walk(page, () => expect(coach(page)).toBeInViewport({ ratio: 1 }));
  await button(page, 'Play against bots').click();
  await expect(page).toHaveURL(/\/sevenWonders\/\w+$/);
  await expect(page.getByRole('tabpanel', { name: 'JOUER' })).toBeVisible();
});

test('an unknown game has no guided game', async ({ page, serve }) => {
  const { url } = await serve();
  await page.goto(`${url}/learn/chess`);
  await expect(page.getByRole('contentinfo')).toBeVisible();
  await expect(button(page, 'Start')).toBeHidden();
});
