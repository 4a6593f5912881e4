import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import files from '@fastify/static';
import { expect, type Page, test } from '@playwright/test';
import Fastify from 'fastify';
import * as v from 'valibot';
import { momentSchema } from '../../../src/protocol/recording';

const server = Fastify({ forceCloseConnections: true });
let url: string;

test.describe.configure({ mode: 'default' });
test.use({ viewport: { width: 1440, height: 900 } });
test.beforeAll(async () => {
  await server.register(files, { root: resolve('storybook-static') });
  url = await server.listen({ host: '127.0.0.1', port: 0 });
});
test.afterAll(() => server.close());

const canvasOf = (page: Page) => page.frameLocator('#storybook-preview-iframe');

async function choose(page: Page, tool: RegExp, option: string) {
  await page.getByRole('button', { name: tool }).click();
  await page.getByRole('option', { name: new RegExp(`^${option}`) }).click();
}

test('a docs page follows its controls and the toolbar, and shows short code', async ({ page }) => {
  await page.goto(`${url}/?path=/docs/megawatt-panels-buyhousepanel--docs`);
  const docs = canvasOf(page);
  const story = docs.frameLocator('iframe').first();
  const stage = story.locator('.stage');
  const purse = story.getByText(/^(0|47)$/).first();
  await expect(stage).toHaveCSS('background-color', 'rgb(11, 33, 37)', { timeout: 60_000 });
  await expect(purse).toHaveText('47');

  await docs
    .getByRole('row', { name: /^noMoney/ })
    .locator('label')
    .click();
  await expect(purse).toHaveText('0');
  await choose(page, /^Theme /, 'hunt');
  await expect(stage).toHaveCSS('background-color', 'rgb(255, 241, 222)');
  await expect(purse).toHaveText('0');
  await choose(page, /^Screen size/, 'Tablet');
  await expect(stage).toHaveCSS('width', '820px');

  await docs.getByText('Show code').first().click();
  const code = docs.locator('details pre').first();
  await expect(code).toContainText('<BuyHousePanel');
  expect((await code.innerText()).split('\n').length).toBeLessThan(10);
});

test('a docs page follows each letter typed in a control, and a reset', async ({ page }) => {
  await page.goto(`${url}/?path=/docs/ui-controls-button--docs`);
  const docs = canvasOf(page);
  const button = docs.frameLocator('iframe').first().locator('.stage button');
  await expect(button).toHaveText('Confirm', { timeout: 60_000 });
  const control = docs.getByRole('row', { name: /^children/ }).getByRole('textbox');
  await control.clear();
  await control.pressSequentially('Enchérir !', { delay: 50 });
  await expect(button).toHaveText('Enchérir !');
  await docs.getByRole('button', { name: 'Reset controls' }).click();
  await expect(button).toHaveText('Confirm');
});

test('a phase is found by the search, and its story takes a language and a motion', async ({
  page,
}) => {
  await page.goto(`${url}/?path=/docs/terraforming-guide-phases--docs`);
  const canvas = canvasOf(page);
  const row = canvas.getByRole('row', { name: /^COST_REDUCTION/ });
  await expect(row).toContainText('PaymentPanel', { timeout: 60_000 });
  await page.getByPlaceholder('Find components').fill('COST_REDUCTION');
  await page.getByRole('option', { name: /PaymentPanel/ }).click();
  await expect(canvas.getByRole('button', { name: 'Valider' })).toBeVisible();
  await choose(page, /^Language/, 'English');
  await expect(canvas.getByRole('button', { name: 'Cancel' })).toBeVisible();

  // The browser of these tests asks for reduced motion.
  const stage = canvas.locator('.stage');
  const isReduced = () =>
    stage.evaluate(() => matchMedia('(prefers-reduced-motion: reduce)').matches);
  await choose(page, /^Motion/, 'Full motion');
  await expect(stage).toHaveCSS('--press', '80ms');
  expect(await isReduced()).toBe(false);
  await choose(page, /^Motion/, 'Reduced motion');
  await expect(stage).toHaveCSS('--press', /^0m?s$/);
  expect(await isReduced()).toBe(true);
});

test('the whole television shows', async ({ page }) => {
  await page.goto(`${url}/?path=/story/megawatt-screen-gamescreen--on-the-television`);
  await expect(canvasOf(page).locator('.stage')).toHaveCSS('width', '1920px', { timeout: 60_000 });
  await expect(page.locator('#storybook-preview-iframe')).toBeInViewport({ ratio: 0.99 });
});

test('a playground saves the moment that bots have played to', async ({ page }) => {
  await page.goto(`${url}/iframe.html?id=megawatt-screen-playground--against-bots`);
  await page.getByRole('button', { name: 'Let bots play on' }).click();
  await page.getByRole('button', { name: 'BUY_HOUSE' }).click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Download this moment' }).click(),
  ]);
  const moment = v.parse(momentSchema, JSON.parse(readFileSync(await download.path(), 'utf8')));
  expect(moment.state.state).toBe('BUY_HOUSE');
});
