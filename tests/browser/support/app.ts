import { EventEmitter } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, type Page, test as base } from '@playwright/test';
import { DEMO_PASSWORD } from '../../../simulator/demo/accounts';
import { isAllowed } from '../../../src/protocol/action';
import { followStates } from '../../../src/protocol/followStates';
import { startBaseServer } from '../../support/baseServer';
import { createTable, signIn as signInByApi, TestClient } from '../../support/client';
import { spawnSimulator } from '../../support/process';
import { wordsOf } from './words';

export { expect };
export { expectUsable } from './usability';

export const test = base.extend({
  /** Starts the built simulator with these flags. A test's simulators share a folder, and run in it. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async serve({}, provide) {
    const dataDir = mkdtempSync(join(tmpdir(), 'tablee-'));
    const started = [];
    await provide(async (...flags: string[]) => {
      const simulator = await spawnSimulator(['--data-dir', dataDir, ...flags], { cwd: dataDir });
      started.push(simulator);
      return { ...simulator, dataDir };
    });
    await Promise.all(started.map((simulator) => simulator.stop()));
    rmSync(dataDir, { recursive: true, force: true });
  },

  /** Opens another browser, with its own storage. */
  async newPage({ browser, contextOptions, viewport, locale }, provide) {
    const contexts = [];
    await provide(async (options = {}) => {
      contexts.push(await browser.newContext({ ...contextOptions, viewport, locale, ...options }));
      return contexts.at(-1).newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },

  /**
   * Signs joueur1 in to a server of the base protocol, and joins a table that joueur2 hosts.
   * After `start`, joueur2 leaves, and bots play every other seat.
   */
  async joinBaseTable({ page, serve }, provide) {
    const opened = [];
    await provide(async (table: object, strip?) => {
      const { url } = await serve();
      const server = await startBaseServer(url, strip);
      const host = new TestClient(url, await signInByApi(url, 'joueur2'));
      opened.push(host, server);
      await host.join(await createTable(url, host.user.token!, table));
      const seat = watchSeat(page);
      await page.goto(`${server.url}/board-games`);
      await signIn(page, 'joueur1');
      await page.getByRole('link', { name: 'Join' }).click();
      await host.until(() => host.state.networkPlayers.length === 2);
      const start = async () => {
        await host.send('start');
        await host.send('leave', {});
      };
      return { seat, start, received: server.received };
    });
    for (const resource of opened) await resource.close();
  },
});

/** Fills in the login page that is being shown. */
export async function signIn(page: Page, name: string, password = DEMO_PASSWORD) {
  await page.getByLabel('Email or username').fill(name);
  await page.getByLabel('Password').fill(password);
  await page.getByRole('button', { name: 'Login' }).click();
}

export async function openSignedIn(page, address: string, name: string, password?: string) {
  const { origin, pathname } = new URL(address);
  await page.goto(`${origin}/login?from=${pathname}`);
  await signIn(page, name, password);
  await expect(page).toHaveURL(address);
}

/** Slips a seed into the page's requests for a table, to fix the game. */
export async function seedTables(page: Page) {
  await page.route('**/api/tables', (route) =>
    route.continue({ postData: { ...route.request().postDataJSON(), seed: 'browser' } }),
  );
}

/** From the lobby to the table's intro. */
export async function createTableFromLobby(page: Page, title: string, seats: number) {
  await seedTables(page);
  await page.getByRole('button', { name: new RegExp(`^${title}`) }).click();
  const stepper = page.getByRole('group', { name: 'Players' });
  const shown = Number(await stepper.getByRole('status').textContent());
  for (let step = 0; step < Math.abs(seats - shown); step++) {
    await stepper.getByRole('button', { name: seats < shown ? 'fewer' : 'more' }).click();
  }
  await page.getByRole('button', { name: 'Create the table' }).click();
  const t = await wordsOf(page, 'table');
  await expect(page.getByRole('button', { name: t('intro.start') })).toBeVisible();
}

export async function confirm(page: Page) {
  const t = await wordsOf(page, 'common');
  await page
    .getByRole('dialog', { name: 'Confirmation' })
    .getByRole('button', { name: t('yes') })
    .click();
}

/** Reads the frames of a page's sockets. Call it before the page opens the table. */
export function watchSeat(page: Page) {
  const seat = { userId: undefined, state: undefined, received: [], sent: [] };
  const parse = (payload) =>
    /^42\d*(\[.*)$/s
      .exec(String(payload))
      ?.slice(1)
      .map((json) => JSON.parse(json))[0] ?? [];
  page.on('response', async (response) => {
    if (/userinfo\/(signin|me)$/.test(response.url()) && response.ok())
      seat.userId = (await response.json().catch(() => ({})))._id ?? seat.userId;
  });
  page.on('websocket', (socket) => {
    const keep = (event, message) => {
      seat.received.push({ event, message });
      if (event.startsWith('state')) seat.state = message;
    };
    // A patch is kept as the state that it gives.
    const states = new EventEmitter();
    followStates(states, (state) => keep('state', state));
    socket.on('framereceived', ({ payload }) => {
      const [event, ...message] = parse(payload);
      if (event && !states.emit(event, ...message)) keep(event, message[0]);
    });
    socket.on('framesent', ({ payload }) => {
      const [event, message] = parse(payload);
      if (event) seat.sent.push({ event, message });
    });
  });
  return seat;
}

/**
 * Plays a seat through the screens, to the results or for a number of moves. `enter` works the
 * panel for the current decision, up to the confirmation; Oui is pressed here.
 */
export async function playThroughScreens(
  page: Page,
  seat,
  enter: (state, actions) => Promise<void>,
  moves = Infinity,
  sayYes = () => confirm(page),
) {
  const t = await wordsOf(page, 'table');
  const offers = () => seat.state?.actions?.[seat.userId] ?? [];
  const soon = { intervals: [10] };
  const decisionArea = page
    .getByRole('tabpanel', { name: t('play') })
    .or(page.getByRole('region', { name: t('table'), exact: true }));
  for (let played = 0; played < moves; played++) {
    await expect.poll(() => !!seat.state?.results || offers().some(isAllowed), soon).toBe(true);
    if (seat.state.results) return;
    const { state } = seat;
    const decision = JSON.stringify(offers());
    await expect(decisionArea).toHaveAttribute('aria-busy', 'false');
    await enter(state, offers());
    const before = seat.received.length;
    await sayYes();
    const isAnswer = ({ message }) =>
      JSON.stringify(message.actions?.[seat.userId] ?? []) !== decision;
    await expect
      .poll(() => seat.received.slice(before).some(isAnswer), {
        ...soon,
        message: `a move in ${state.state} was not played`,
      })
      .toBe(true);
  }
}
