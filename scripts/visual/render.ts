import { execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { chromium } from 'playwright';
import { findChromium } from '../chromium.mjs';
import { picturesIn } from './compare.ts';

/** What decides how a page is rasterised. */
export interface Renderer {
  chromium: string;
  platform: string;
  /** A digest of the system's fonts, which draw the few signs that the project's own lack. */
  fonts: string;
}

export async function currentRenderer(): Promise<Renderer> {
  const browser = await chromium.launch({ executablePath: findChromium() });
  const version = browser.version();
  await browser.close();
  const fonts = (spawnSync('fc-list', [':', 'family'], { encoding: 'utf8' }).stdout ?? '')
    .split('\n')
    .sort();
  return {
    chromium: version,
    platform: `${process.platform}-${process.arch}`,
    fonts: createHash('sha256').update(fonts.join()).digest('hex').slice(0, 12),
  };
}

function runStories(root: string, filters: string[]): void {
  const vitest = [
    resolve('node_modules/vitest/vitest.mjs'),
    'run',
    '--config',
    'vitest.screenshots.config.ts',
    '--mode',
    'quick',
    '--reporter',
    'dot',
    '--silent=true',
  ];
  const { status } = spawnSync(process.execPath, [...vitest, ...filters], {
    cwd: root,
    env: { ...process.env, FOR_BASELINES: '1' },
    stdio: 'inherit',
  });
  if (status !== 0) throw new Error(`the stories of ${root} failed, so they cannot be compared`);
}

/** Takes a picture of each story of the checkout at `root` whose file matches a filter. */
export function renderStories(root: string, filters: string[]): Map<string, string> {
  const folder = join(root, 'test-results', 'screenshots');
  rmSync(folder, { recursive: true, force: true });
  runStories(root, filters);
  return picturesIn(folder);
}

/** Takes these pictures of the checkout at `root` again, in place. */
export function retake(root: string, pictures: string[]): void {
  const sources = pictures.map((picture) =>
    readFileSync(picture.replace(/png$/, 'source'), 'utf8'),
  );
  runStories(root, [...new Set(sources)]);
}

/** Unpacks the commit that last changed `path`, and lends it this checkout's packages. */
export function checkOutLastChangeOf(path: string): { root: string; commit: string } {
  const commit = execFileSync('git', ['log', '-1', '--format=%h', '--', path], {
    encoding: 'utf8',
  }).trim();
  if (!commit) throw new Error(`${path} has never been committed`);
  const root = join(mkdtempSync(join(tmpdir(), 'tablee-visual-')), 'checkout');
  mkdirSync(root);
  execFileSync('git', ['archive', '--output', `${root}.tar`, commit]);
  execFileSync('tar', ['-xf', `${root}.tar`, '-C', root]);
  symlinkSync(resolve('node_modules'), join(root, 'node_modules'), 'junction');
  return { root, commit };
}
