import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { spawnSimulator } from '../../support/process';
import { confirm, expect, openSignedIn, test as base } from '../support/app';
import { hostTable, startGame } from '../support/gameJourney';
import { BROKEN_STORAGE } from '../support/storage';

/** Copies the built app as another build would leave it: each script has a new name. */
function writeNextBuild(folder: string) {
  const renamed = (text: string) => text.replace(/(-[\w-]{7,8})\.js\b/g, '$1.next.js');
  mkdirSync(join(folder, 'assets'), { recursive: true });
  writeFileSync(join(folder, 'index.html'), renamed(readFileSync('dist/app/index.html', 'utf8')));
  for (const name of readdirSync('dist/app/assets')) {
    const [from, to] = [join('dist/app/assets', name), join(folder, 'assets', renamed(name))];
    if (name.endsWith('.js')) writeFileSync(to, renamed(readFileSync(from, 'utf8')));
    else if (!/\.(gz|br)$/.test(name)) cpSync(from, to);
  }
}

/** A command that serves the next build. */
function writeNextCli(folder: string) {
  const [app, cli] = [join(folder, 'next'), join(folder, 'next.mjs')];
  const server = pathToFileURL(resolve('dist/simulator/server.js'));
  writeNextBuild(app);
  writeFileSync(cli, `import { runCli } from '${server}'; runCli(${JSON.stringify({ app })});`);
  return cli;
}

const test = base.extend({
  /** A server that can be restarted on its port, and a count of the page's loads. */
  async site({ page, serve }, provide) {
    let server = await serve();
    const { url, dataDir } = server;
    async function restart(cli?: string) {
      await server.stop();
      const flags = ['--data-dir', dataDir, '--port', new URL(url).port];
      server = await spawnSimulator(flags, { cli, cwd: dataDir });
    }
    const site = { url, loads: 0, restart, upgrade: () => restart(writeNextCli(dataDir)) };
    page.on('request', (request) => request.isNavigationRequest() && site.loads++);
    await provide(site);
    await server.stop();
  },
});

const nextBuild = (page: Page) => page.locator('script[src$=".next.js"]');

const buildCheck = (page: Page) =>
  page.waitForResponse(
    (response) =>
      new URL(response.url()).pathname === '/' &&
      response.request().method() === 'GET' &&
      response.ok(),
  );

/** Lets a reload that is due take place. Needs `page.clock.install()`. */
async function letTimePass(page: Page) {
  for (let second = 0; second < 5; second++) {
    await page.clock.runFor(1000);
    await page.evaluate(() => fetch('/config.json').then(({ ok }) => ok));
  }
}

test('a link to a page whose code is gone opens it in the new build', async ({ page, site }) => {
  await page.goto(`${site.url}/legalterms`);
  await page.waitForLoadState('networkidle');
  await site.upgrade();
  await page.getByRole('link', { name: 'Login' }).click();
  await expect(page.getByLabel('Email or username')).toBeVisible();
  await expect(nextBuild(page)).toBeAttached();
  expect(site.loads).toBe(2);
});

for (const storage of ['working', 'blocked'])
  test(`a table comes back upgraded with its seat and its bid, storage ${storage}`, async ({
    page,
    site,
  }) => {
    await BROKEN_STORAGE[storage]?.(page);
    await hostTable(page, site.url, 'Megawatt', 2);
    await startGame(page);
    await page.getByRole('button', { name: 'MAX', exact: true }).click();
    await site.upgrade();

    await expect(nextBuild(page)).toBeAttached();
    await page.getByRole('button', { name: /^(Ouvrir|Enchérir) à 50/ }).click();
    await confirm(page);
    await expect(page.getByRole('button', { name: 'MAX', exact: true })).toBeHidden();
    expect(site.loads).toBe(2);
    expect(await page.evaluate(() => JSON.stringify(history.state))).not.toContain('token');
  });

test('a restart reloads nothing, and an upgrade waits for what is being typed or chosen', async ({
  page,
  site,
}) => {
  await page.clock.install();
  await openSignedIn(page, `${site.url}/board-games`, 'joueur1');
  const box = page.getByRole('button', { name: /^Megawatt/ });
  await expect(box).toBeVisible();
  await Promise.all([buildCheck(page), site.restart()]);
  await letTimePass(page);
  expect(site.loads).toBe(1);

  const code = page.getByRole('textbox');
  await code.fill('AB');
  await Promise.all([buildCheck(page), site.upgrade()]);
  await letTimePass(page);
  await expect(code).toHaveValue('AB');

  await code.clear();
  await box.click();
  await letTimePass(page);
  await expect(box).toHaveAttribute('aria-pressed', 'true');
  expect(site.loads).toBe(1);

  await page.getByRole('button', { name: 'Create the table' }).click();
  await expect(page.getByRole('button', { name: 'Lancer la partie' })).toBeVisible();
  await expect(nextBuild(page)).toBeAttached();
});

for (const storage of ['working', 'blocked'])
  test(`a cache that keeps the old page causes one reload, storage ${storage}`, async ({
    page,
    site,
  }) => {
    await BROKEN_STORAGE[storage]?.(page);
    await page.clock.install();
    await site.upgrade();
    await page.route('**/login', (route) => route.fulfill({ path: 'dist/app/index.html' }));
    await page.route(/\/assets\/index-[\w-]+\.js$/, (route) =>
      route.fulfill({ path: `dist/app${new URL(route.request().url()).pathname}` }),
    );
    let checks = 0;
    page.on('requestfinished', (request) => request.url() === `${site.url}/` && checks++);
    await page.goto(`${site.url}/login`, { waitUntil: 'commit' });
    await expect.poll(() => site.loads > 1 && checks > 1).toBe(true);
    await expect(page.getByRole('button', { name: 'Try again' })).toBeVisible();
    await letTimePass(page);
    expect(site.loads).toBe(2);
  });
