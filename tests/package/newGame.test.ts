import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, expect as expectIn, type Page } from '@playwright/test';
import { preview } from 'vite';
import { beforeAll, describe, expect, inject, onTestFinished, test } from 'vitest';
import { findChromium } from '../../scripts/chromium.mjs';
import { temporaryFolder } from '../support/simulator';
import { codeBlocks, env, gitUrl, type Project, project } from './support';

const see = expectIn.configure({ timeout: 60_000 });

const BID = `
import { bidding } from './src/bidding';
const draft = { players: [{ userId: 'a' }], journal: [], bids: [] };
const [refused] = [6, 3].map((amount) => bidding.play(draft, 0, { amount, most: 5 }));
console.log(refused.code, draft.bids, draft.journal[0].secret.phrase.key);`;

/** `npm start`, until the test ends. Gives its address. */
async function start({ folder }: Project): Promise<string> {
  const settings = { PORT: '0', BOT_DELAY_MS: '0', DATA_DIR: temporaryFolder() };
  // In a group of its own, since npm does not pass a signal on to what its shell runs.
  const npm = spawn('npm', ['start'], {
    cwd: folder,
    env: { ...env, ...settings },
    detached: true,
  });
  const closed = once(npm, 'close');
  onTestFinished(async () => {
    if (npm.exitCode === null) process.kill(-npm.pid);
    await closed;
  });
  let output = '';
  return new Promise((found, reject) => {
    for (const stream of [npm.stdout, npm.stderr])
      stream.on('data', (chunk) => {
        const address = /running at (\S+)\n/.exec((output += chunk))?.[1];
        if (address) found(address);
      });
    void closed.then(() => reject(new Error(output)));
  });
}

/** A phone, on which no error may be raised. */
async function newPhone(): Promise<Page> {
  const browser = await chromium.launch({ executablePath: findChromium() });
  const page = await browser.newPage({ viewport: { width: 390, height: 844 } });
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  onTestFinished(async () => {
    await browser.close();
    expect(errors).toEqual([]);
  });
  return page;
}

async function playBots(page: Page, url: string, title: string) {
  await page.goto(`${url}/login?from=/board-games&lang=en`);
  await page.getByLabel('Email or username').fill('joueur1');
  await page.getByLabel('Password').fill('tablee-demo');
  await page.getByRole('button', { name: 'Login' }).click();
  await page.getByRole('button', { name: `Play against bots now ${title}` }).click();
}

const confirm = (page: Page) =>
  page.getByRole('dialog').getByRole('button', { name: 'Yes' }).click();

/** To the results, with a look at the hint and the television on the way. */
async function playTricks(url: string) {
  const page = await newPhone();
  await playBots(page, url, 'Lanterns');
  await page.getByRole('button', { name: /hint/i }).click();
  await page.getByRole('button', { name: 'Go ahead' }).click();
  await see(page.getByRole('region', { name: 'Hint' })).toContainText(
    /Play (Sun|Moon|Star|Wave) \d\?/,
  );
  for (let trick = 1; trick <= 7; trick++) {
    await see(page.getByText(`Trick ${trick} of 7`)).toBeVisible();
    await page
      .getByRole('button', { name: /coins?$/, disabled: false })
      .first()
      .click();
    await page.getByRole('button', { name: 'Play', exact: true }).click();
    await confirm(page);
    if (trick !== 1) continue;
    const table = page.url();
    await see(page.getByText('Trick 2 of 7')).toBeVisible();
    await page.goto(table.replace('/lanterns/', '/monitor/lanterns/'));
    await see(page.getByRole('img', { name: /coins?$/ }).nth(2)).toBeVisible();
    await page.goto(table);
  }
  await page.getByRole('link', { name: 'Rewatch' }).click();
  await see(page.getByRole('slider')).toBeVisible();
}

describe('from a tarball', () => {
  let lanterns: Project;

  beforeAll(() => {
    const folder = mkdtempSync(join(tmpdir(), 'tablee-new-'));
    project(inject('installed')).run('npx', '--no', 'tablee', 'new', join(folder, 'lanterns'));
    renameSync(join(folder, 'lanterns'), join(folder, 'moved'));
    lanterns = project(join(folder, 'moved'));
    return () => rmSync(folder, { recursive: true, force: true });
  });

  test('tablee new writes a project that can be moved, whose tests pass and whose game is played', async () => {
    expect(lanterns.run('npm', 'test')).toMatch(/Tests.*4 passed/);
    await playTricks(await start(lanterns));
  });

  test('its stories are drawn, and its README’s commands cut their moments again', async () => {
    const moment = join(lanterns.folder, 'fixtures/moments/lanterns/follow.json');
    const written = readFileSync(moment, 'utf8');
    const [{ code }] = codeBlocks(join(lanterns.folder, 'README.md'));
    expect(lanterns.run('sh', '-ec', code)).toContain('follow.json');
    expect(readFileSync(moment, 'utf8')).toBe(written);

    lanterns.run('npx', '--no', 'storybook', 'build', '--quiet');
    const server = await preview({
      root: lanterns.folder,
      configFile: false,
      build: { outDir: 'storybook-static' },
      preview: { port: 0, host: '127.0.0.1' },
    });
    onTestFinished(() => server.close());
    const page = await newPhone();
    const texts = {
      lead: 'Ouvrez le pli',
      'must-follow': 'Il faut fournir',
      results: 'Total',
      television: 'Pli en cours',
      'play-it': 'Ouvrez le pli',
    };
    for (const [story, text] of Object.entries(texts)) {
      await page.goto(`${server.resolvedUrls.local[0]}iframe.html?id=lanterns--${story}`);
      await see(page.getByText(text).first()).toBeVisible();
    }
  });

  // Last, since it writes over the project.
  test('the code of the guide passes its test, and is played beside Megawatt', async () => {
    expect(existsSync(join(lanterns.folder, 'node_modules/tablee/docs/your-own-game.md'))).toBe(
      true,
    );
    const files = codeBlocks('docs/your-own-game.md').filter(({ file }) => file);
    for (const { file, code } of files) lanterns.write(file, code);
    expect(lanterns.run('npm', 'test', '--', 'twentyOne')).toMatch(/Tests.*2 passed/);
    lanterns.write('bid.ts', BID);
    expect(lanterns.run('npx', '--no', 'tsx', 'bid.ts')).toMatch(/^TooMuch \[ 3 \] bids\n/);

    const page = await newPhone();
    const url = await start(lanterns);
    await playBots(page, url, 'Twenty-One');
    for (const move of ['Draw', 'Stop']) {
      await see(page.getByText(move === 'Draw' ? 'You hold 0' : /You hold [1-9]/)).toBeVisible();
      await page.getByRole('button', { name: move }).click();
      await confirm(page);
    }
    await see(page.getByText('Game over')).toBeVisible();
    await page.goto(`${url}/board-games`);
    await page.getByRole('button', { name: 'Play against bots now Megawatt' }).click();
    await see(page.getByRole('button', { name: /plant 3\b/i }).first()).toBeVisible();
  });
});

test('from a git URL, tablee new writes a project whose tests pass and whose game is played', async () => {
  const lanterns = project(join(temporaryFolder(), 'lanterns'));
  project(inject('installed')).run(
    'npx',
    '--no',
    'tablee',
    'new',
    lanterns.folder,
    '--from',
    gitUrl(),
  );
  expect(lanterns.run('npm', 'test')).toMatch(/Tests.*4 passed/);
  await playTricks(await start(lanterns));
}, 900_000);
