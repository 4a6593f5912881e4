import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { signIn } from './client';

export const BUDGETS = { game: { code: 230_000, all: 450_000 }, home: { code: 130_000 } };

/** A game's moments in which the viewer has to decide, the largest state first. */
export function decisionsOf(gamekey: string) {
  const folder = resolve('fixtures/moments', gamekey);
  return readdirSync(folder)
    .map((name) => ({
      file: `${folder}/${name}`,
      ...JSON.parse(readFileSync(`${folder}/${name}`, 'utf8')),
    }))
    .filter(({ state, viewer }) => state.actions?.[viewer.userId]?.length > 0)
    .sort((a, b) => JSON.stringify(b.state).length - JSON.stringify(a.state).length);
}

export const WIDE_TABLE = '[role=region][aria-describedby][aria-busy]';

export function holdSignIn(page: Page, token: string) {
  return page.addInitScript(
    (saved) => localStorage.setItem('tablee.signIn', saved),
    JSON.stringify({ version: 1, token }),
  );
}

/** Opens a table as someone whose browser holds a sign-in and nothing else. */
export async function openTable(page: Page, address: string, token: string, language = '') {
  await holdSignIn(page, token);
  await page.goto(address + (language && `?lang=${language}`));
  await page
    .getByRole('tabpanel', { name: language === 'en' ? 'PLAY' : 'JOUER', exact: true })
    .or(page.locator(WIDE_TABLE))
    .waitFor();
}

/** The same for the table of `serve --replay`. */
export async function openReplay(
  page: Page,
  simulator: { url: string; output: () => string },
  language = '',
) {
  const { token } = await signIn(simulator.url, 'joueur1');
  await openTable(page, /Replay table: (\S+)/.exec(simulator.output())[1], token, language);
}

/** The bytes that `load` costs: text files gzipped, the rest and the socket's frames as they are. */
export async function weigh(page: Page, load: () => Promise<unknown>) {
  const files = [];
  let frames = 0;
  page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => (frames += Buffer.byteLength(payload))),
  );
  const keep = (response) => {
    const { pathname } = new URL(response.url());
    const size = (body: Buffer) =>
      /^\/assets\/.*\.(js|css|svg)$/.test(pathname)
        ? gzipSync(body, { level: 9 }).length
        : body.length;
    files.push(response.body().then((body) => ({ pathname, bytes: size(body) })));
  };
  page.on('response', keep);
  await load();
  await page.waitForLoadState('networkidle');
  page.off('response', keep);
  const loaded = await Promise.all(files);
  const total = (list) => list.reduce((bytes, file) => bytes + file.bytes, 0);
  const code = loaded.filter(({ pathname }) => /\.(js|css)$/.test(pathname));
  return {
    code: total(code),
    all: total(loaded) + frames,
    paths: code.map(({ pathname }) => pathname),
  };
}
