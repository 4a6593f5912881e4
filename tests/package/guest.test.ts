import { resolve } from 'node:path';
import { type Browser, chromium, expect as see, type Locator, type Page } from '@playwright/test';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { findChromium } from '../../scripts/chromium.mjs';
import { serveBuilt, serveSources, viteApp } from './hostPage';
import { codeBlocks } from './support';

const GUIDE = Object.fromEntries(
  codeBlocks('docs/library.md').flatMap(({ file, code }) => (file ? [[file, code]] : [])),
);

/** A page with a form of its own, and far below it the guest that the address names. */
const APP = `
import { useState } from 'react';
import { Button, GameScreen, Theme } from 'tablee';
import { Taquin } from 'tablee/hunt';
import { secondLevel } from 'tablee/hunt/moments';
import { megawatt } from 'tablee/megawatt';
import { raise } from 'tablee/megawatt/moments';
import { Auction } from './Auction';
import { Payment } from './Payment';
import { Play } from './Play';

export function App() {
  const [heard, hear] = useState<unknown>();
  const [isShown, show] = useState(false);
  const screen = <GameScreen game={megawatt} {...raise} onAction={hear} lit={raise.actions[0]} />;
  const guests = {
    payment: <Payment />,
    auction: <Auction send={(action) => hear(action.auctionValue)} />,
    play: <Play />,
    buttons: <><Button variant="primary">Bare</Button><Theme name="portal"><Button variant="primary">Themed</Button></Theme></>,
    taquin: <Taquin {...secondLevel} onMove={hear} onSolved={() => {}} onBack={() => {}} />,
    lit: <div id="box" style={{ width: 390, height: 600 }}>{screen}</div>,
  };
  return (
    <>
      <div id="host" style={{ height: 1500 }}>
        <h2>Title</h2><p>Text <b>bold</b> <a href="/">link</a></p><ul><li>Item</li></ul>
        <input aria-label="Name" defaultValue="abc" />
        <button onClick={() => show(true)}>Show</button>
        <output>{JSON.stringify(heard)}</output>
      </div>
      <div id="guest">{isShown && guests[location.hash.slice(1) as keyof typeof guests]}</div>
    </>
  );
}`;

const ORDINARY_STYLES = `
:root { --text: red; --bg: red; --accent: red; font: italic 30px/2 serif; letter-spacing: 2px; }
body { text-align: center; text-transform: uppercase; color: red; }
[data-theme] { background: white; }
h2, p, ul, li { margin: 20px; padding: 9px; color: red; font-size: 40px; }
div button { border: 5px solid red; padding: 30px; margin: 8px; background: red; box-shadow: 0 0 9px red; }`;

let browser: Browser;
let app: ReturnType<typeof viteApp>;
let site: Awaited<ReturnType<typeof serveBuilt>>;

beforeAll(async () => {
  app = viteApp({ ...GUIDE, 'src/App.tsx': APP });
  site = await serveBuilt(app);
  browser = await chromium.launch({ executablePath: findChromium() });
});
afterAll(() => Promise.all([browser.close(), site.close()]));

const eventually = see.configure({ timeout: 30_000 });

/** The test fails on any error of the page, and on any file that it cannot fetch. */
async function open(guest: string, url = site.url) {
  const page = await browser.newPage({
    viewport: { width: 1440, height: 900 },
    reducedMotion: 'reduce',
  });
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  await page.goto(`${url}#${guest}`);
  // With no press, which would move the focus and the page.
  const show = () => page.getByRole('button', { name: 'Show' }).dispatchEvent('click');
  return { page, show };
}

/** Every computed property of an element and of all that it holds. */
const stylesOf = (root: Locator, { butFor = /^$/ } = {}) =>
  root.evaluate(
    (element, butFor) =>
      [element, ...element.querySelectorAll('*')].flatMap((each) => {
        const style = getComputedStyle(each);
        return [...style]
          .filter((name) => !butFor.test(name))
          .map((name) => `${each.tagName} ${name}: ${style.getPropertyValue(name)}`);
      }),
    butFor,
  );

const fontsLoaded = (page: Page) => page.evaluate(() => document.fonts.ready.then(() => undefined));

test('the guide’s code has the right types', () => {
  expect(Object.keys(GUIDE)).toHaveLength(4);
  const flags = '--noEmit --strict --skipLibCheck --jsx react-jsx --types vite/client';
  app.write(
    'src/wrong.ts',
    `import { raise } from 'tablee/megawatt/moments';
    // @ts-expect-error -- a moment's types are real.
    export const wrong: string | undefined = raise.actions[0].auctionValue;`,
  );
  app.run(
    'node',
    resolve('node_modules/typescript/bin/tsc'),
    'src/main.tsx',
    'src/wrong.ts',
    ...flags.split(' '),
  );
});

test.each(['built', 'in the dev server'])('%s, a panel needs nothing around it', async (how) => {
  const served = how === 'built' ? undefined : await serveSources(app);
  onTestFinished(() => served?.close());
  const { page, show } = await open('payment', served?.url);
  await show();
  const confirm = page.locator('#guest [data-variant=primary]');
  await eventually(confirm).toHaveCSS('background-color', 'rgb(255, 154, 77)');
  await confirm.click();
  await eventually(page.getByText(/^Chosen: \d/)).toBeVisible();
  const icon = new URL(await page.locator('#guest image').first().getAttribute('href'), page.url());
  expect(icon.protocol).toBe(served ? 'data:' : 'http:');
  expect((await fetch(icon)).headers.get('content-type')).toBe('image/svg+xml');
  await fontsLoaded(page);
  const loaded = await page.evaluate(() =>
    [...document.fonts].filter(({ status }) => status === 'loaded').map(({ family }) => family),
  );
  expect(loaded.join()).toContain('Barlow Tablee');
});

test('no style reaches the page, whatever its `data-theme`', async () => {
  const { page, show } = await open('auction');
  await show();
  await page.locator('#guest main').waitFor();
  await page.addStyleTag({
    path: resolve(app.folder, '../node_modules/tablee/dist/library/styles.css'),
  });
  const names = await page.evaluate(() => [
    ...[...document.fonts].map(({ family }) => family),
    ...[...document.styleSheets]
      .flatMap((sheet) => [...sheet.cssRules])
      .flatMap((rule) => (rule instanceof CSSKeyframesRule ? rule.name : [])),
  ]);
  expect(names.length).toBeGreaterThan(20);
  expect(names.filter((name) => !/tablee/i.test(name))).toEqual([]);

  await page.locator('#guest').evaluate((guest) => guest.remove());
  const withOurs = await stylesOf(page.locator('html'));
  await page.evaluate(() => {
    for (const sheet of document.styleSheets) sheet.disabled = true;
  });
  expect(await stylesOf(page.locator('html'))).toEqual(withOurs);
});

test.each(['payment', 'auction'])('the page’s ordinary styles leave %s alone', async (guest) => {
  const { page, show } = await open(guest);
  await show();
  const ours = page.locator('#guest [data-tablee]').first();
  await ours.locator('h2').first().waitFor();
  await page.waitForLoadState('networkidle');
  await fontsLoaded(page);
  const before = await stylesOf(ours);
  await page.addStyleTag({ content: ORDINARY_STYLES });
  await eventually(page.locator('#host h2')).toHaveCSS('font-size', '40px');
  const after = await stylesOf(ours);
  expect(after.filter((line, index) => line !== before[index])).toEqual([]);
});

test('a button outside any theme looks as in the portal’s', async () => {
  const { page, show } = await open('buttons');
  await show();
  const look = (name: string) =>
    stylesOf(page.getByRole('button', { name }), {
      butFor: /width|inline-size|origin|^--|^font-variant/,
    });
  expect(await look('Bare')).toEqual(await look('Themed'));
});

test('the page’s variables come before the theme’s, in a dialog too', async () => {
  const play = await open('play');
  await play.show();
  const button = play.page.getByRole('button', { name: 'Play' });
  await eventually(button).toHaveCSS('background-color', 'rgb(125, 211, 252)');
  await eventually(button).toHaveCSS('font-family', 'Georgia, serif');

  const { page, show } = await open('auction');
  await page.locator('#guest').evaluate((guest) => guest.classList.add('brand'));
  await show();
  await page.getByRole('button', { name: 'Enchérir à 24' }).click();
  const yes = page.getByRole('dialog').getByRole('button', { name: 'Oui' });
  await eventually(yes).toHaveCSS('background-color', 'rgb(125, 211, 252)');
  await yes.click();
  await eventually(page.locator('#host output')).toHaveText('24');
});

test('the sliding puzzle takes the arrow keys only once it is turned to', async () => {
  const { page, show } = await open('taquin');
  const [name, moves] = [page.getByLabel('Name'), page.locator('#host output')];
  await name.press('End');
  await show();
  const title = page.locator('#guest h1');
  await title.waitFor();
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.type('X');
  await eventually(name).toHaveValue('abXc');

  await page.getByText('Title').click();
  await page.keyboard.press('ArrowDown');
  await page.waitForFunction(() => scrollY > 0);
  await eventually(moves).toBeEmpty();

  await title.click();
  // Wherever the gap is, one of the two moves a tile.
  for (const key of ['ArrowLeft', 'ArrowRight']) await page.keyboard.press(key);
  await eventually(moves).not.toBeEmpty();
});

test('a game is laid out for its box, and takes neither the scroll nor the focus', async () => {
  const { page, show } = await open('lit');
  await show();
  const box = page.locator('#box');
  await box.locator('[data-lit]').waitFor();
  expect(await page.evaluate(() => [scrollY, document.activeElement!.tagName])).toEqual([
    0,
    'BODY',
  ]);
  expect(await box.evaluate((it) => [it.scrollWidth, it.scrollHeight])).toEqual([390, 600]);
  const bottomOf = async (element: Locator) => {
    const { y, height } = (await element.boundingBox())!;
    return y + height;
  };
  const bid = box.getByRole('button', { name: 'Enchérir à 24' });
  expect(await bottomOf(bid)).toBeLessThan(await bottomOf(box));

  const resize = (width: number, height: number) =>
    box.evaluate(
      (it, size) => it.setAttribute('style', size),
      `width:${width}px;height:${height}px`,
    );
  const [column, pieces] = [box.locator('main'), box.locator('[data-piece]')];
  await eventually(column).toHaveCSS('display', 'flex');
  await eventually(pieces).toHaveCount(0);
  await resize(844, 390);
  await eventually(column).toHaveCSS('display', 'grid');
  await resize(1100, 700);
  await eventually(pieces.first()).toBeVisible();

  // A phone on its side has no say in an upright box.
  await resize(390, 600);
  await page.setViewportSize({ width: 844, height: 390 });
  await eventually(pieces).toHaveCount(0);
  await eventually(column).toHaveCSS('display', 'flex');
});
