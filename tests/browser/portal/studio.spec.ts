import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, expectUsable, openSignedIn, test } from '../support/app';

const FONT =
  'node_modules/@fontsource/barlow-semi-condensed/files/barlow-semi-condensed-latin-900-italic.woff2';

const STUDIO = {
  name: 'Pion Rouge',
  logo: '/studio/logo.svg',
  colors: { bg: '#f6efe2', accent: '#b3261e' },
  fonts: { title: '/studio/titles.woff2' },
  stylesheet: '/studio/theme.css',
};

test('a studio’s name, logo, colours and fonts come from its config, with no rebuild', async ({
  page,
  serve,
}) => {
  const outputPath = (name: string) => test.info().outputPath(name);
  const folder = outputPath('studio');
  mkdirSync(folder, { recursive: true });
  copyFileSync(FONT, join(folder, 'titles.woff2'));
  writeFileSync(
    join(folder, 'logo.svg'),
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path fill="#b3261e" d="M1 9l2.6-5a2 2 0 1 1 1.8 0L8 9z"/></svg>',
  );
  writeFileSync(join(folder, 'theme.css'), "[data-tablee='megawatt'] { --tablee-accent: #7dd3fc }");
  writeFileSync(outputPath('config.json'), JSON.stringify({ studio: STUDIO }));
  const { url } = await serve('--app-config', outputPath('config.json'));
  const faults: string[] = [];
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));

  await page.goto(url);
  await expect(page).toHaveTitle('Home · Pion Rouge');
  for (const part of ['banner', 'main', 'contentinfo'] as const)
    await expect(page.getByRole(part)).toContainText('Pion Rouge');
  await expect(page.locator('body')).not.toContainText('Tablée');
  await expect(page.locator('header img')).toHaveJSProperty('complete', true);
  await expect(page.locator('link[rel=icon]')).toHaveAttribute('href', STUDIO.logo);
  const main = page.getByRole('link', { name: 'Join a table' });
  await expect(main).toHaveCSS('background-color', 'rgb(179, 38, 30)');
  await expect(main).toHaveCSS('color', 'rgb(255, 255, 255)');
  await expect(page.getByRole('heading', { level: 1 })).toHaveCSS('font-family', /^"Studio title"/);
  await page.waitForFunction(() =>
    [...document.fonts].some(
      ({ family, status }) => family.includes('Studio') && status === 'loaded',
    ),
  );
  await expectUsable(page);

  await openSignedIn(page, `${url}/board-games`, 'joueur1');
  await expect(page.getByRole('button', { name: 'Create the table' })).toBeVisible();
  await expectUsable(page);

  await page.goto(`${url}/learn/megawatt`);
  await expect(page.locator('[data-variant=primary]').first()).toHaveCSS(
    'background-color',
    'rgb(125, 211, 252)',
  );
  expect(faults).toEqual([]);
});

test('on a static host, a studio’s mistaken field is named, and its others are used', async ({
  page,
  serve,
}) => {
  const { url } = await serve();
  const studio = { name: 'Pion Rouge', colors: { bg: 'navy' } };
  await page.route('**/config.json', (route) => route.fulfill({ json: { studio } }));
  await page.goto(url);
  await expect(page.getByRole('alert')).toContainText('studio.colors.bg is not valid');
  await expect(page).toHaveTitle('Home · Pion Rouge');
  await expect(page.locator('[data-tablee=portal]')).toHaveCSS(
    'background-color',
    'rgb(20, 18, 43)',
  );
});
