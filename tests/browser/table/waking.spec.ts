import type { Page } from '@playwright/test';
import { createTable, signIn } from '../../support/client';
import { expect } from '../support/app';
import { interceptLinks } from '../support/deadLinks';
import { canPlay, openAs, setHidden, test } from '../support/startedTable';

/** So that the missed heartbeat cannot be what finds a dead socket. */
const PATIENT = { heartbeatMs: 3_600_000 };

const WAKINGS = {
  'the background': (page: Page) => setHidden(page, true).then(() => setHidden(page, false)),
  'the back-forward cache': (page: Page) =>
    page.evaluate(() => dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))),
  'a lost network': (page: Page) => page.evaluate(() => dispatchEvent(new Event('online'))),
};

test('a table that wakes with a dead socket catches up', async ({ page, serve, startTable }) => {
  const { me, address, playUntil } = await startTable((await serve()).url);
  const links = await interceptLinks(page, PATIENT);
  await openAs(page, me.user, address);
  const tab = page.getByRole('tab').first();

  for (const [place, wake] of Object.entries(WAKINGS)) {
    await playUntil(() => !canPlay(me));
    await expect(tab).not.toHaveText(/JOUER/);
    links.at(-1).isDead = true;
    await playUntil(() => canPlay(me));
    await wake(page);
    await expect(tab, `back from ${place}`).toHaveText(/JOUER/);
  }
  expect(links).toHaveLength(4);
});

test('the lobby keeps a socket that answers, and replaces one that does not', async ({
  page,
  serve,
}) => {
  const { url } = await serve();
  const links = await interceptLinks(page, PATIENT);
  await openAs(page, await signIn(url, 'joueur1'), `${url}/board-games`);
  const count = (kind: RegExp) => links[0]?.received.filter((frame) => kind.test(frame)).length;
  await expect.poll(() => count(/^42\["games"/)).toBeGreaterThan(0);

  await WAKINGS['the background'](page);
  await expect.poll(() => count(/^43/), 'the probe is answered').toBe(1);
  const heartbeats = count(/^2$/);
  await expect.poll(() => count(/^2$/)).toBe(heartbeats + 2);
  expect(links).toHaveLength(1);

  links[0].isDead = true;
  await createTable(url, (await signIn(url, 'joueur2')).token, {});
  await WAKINGS['the background'](page);
  await expect(page.getByRole('link', { name: 'Join' })).toBeVisible();
});

test('a connection that hangs as it opens is tried again when the network returns', async ({
  page,
  serve,
}) => {
  const { url } = await serve();
  let tries = 0;
  await page.routeWebSocket(/socket\.io/, (socket) => {
    if (++tries > 1) socket.connectToServer();
  });
  await page.clock.install();
  await openAs(page, await signIn(url, 'joueur1'), `${url}/board-games`);
  await expect.poll(() => tries).toBe(1);
  // socket.io's own time limit then never comes.
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  await WAKINGS['a lost network'](page);
  await expect.poll(() => tries).toBe(2);
});
