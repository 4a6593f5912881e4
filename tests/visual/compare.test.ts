import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright';
import { expect, onTestFinished, test } from 'vitest';
import { findChromium } from '../../scripts/chromium.mjs';
import { compare, picturesIn } from '../../scripts/visual/compare';
import { reportOf } from '../../scripts/visual/report';
import { CLEAN_ENV } from '../support/process';
import { temporaryFolder } from '../support/simulator';

test('one changed word of small print is caught, with pictures to review', async () => {
  const folder = temporaryFolder();
  const browser = await chromium.launch({ executablePath: findChromium() });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 390, height: 844 } });
  const stories = {
    before: { same: 'de 29 à 64', word: 'Votre mise', gone: '' },
    after: { same: 'de 29 à 64', word: 'Notre mise', fresh: '' },
  };
  for (const [side, texts] of Object.entries(stories)) {
    for (const [story, text] of Object.entries(texts)) {
      await page.setContent(
        `<body style="background: #14363a; color: #b2d4ce; font-size: 13px">${text}`,
      );
      await page.screenshot({ path: join(folder, side, `${story}.png`) });
    }
  }
  const changes = await compare(
    picturesIn(join(folder, 'before')),
    picturesIn(join(folder, 'after')),
    join(folder, 'review'),
  );
  expect(changes.map(({ story, kind }) => `${story} ${kind}`)).toEqual([
    'fresh added',
    'gone removed',
    'word changed',
  ]);
  const shown = [...reportOf(changes).matchAll(/src="(.+?)"/g)].map(([, file]) => file);
  expect(shown.sort()).toEqual(readdirSync(join(folder, 'review')));
  expect(shown).toContain('word.difference.png');
});

test('Chromatic without a token says what is missing', () => {
  const { status, stderr } = spawnSync(process.execPath, ['scripts/chromatic.mjs'], {
    env: CLEAN_ENV,
    encoding: 'utf8',
  });
  expect([status, stderr]).toEqual([
    1,
    expect.stringContaining('CHROMATIC_PROJECT_TOKEN is not set'),
  ]);
});
