import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { megawatt } from '../../../simulator/games/megawatt/rules';
import { readSettings } from '../../../simulator/settings';
import { startSimulator } from '../../../simulator/simulator';
import { isAllowed } from '../../../src/protocol/action';
import { createTable, signIn, TestClient } from '../../support/client';
import { handClock } from '../../support/clock';
import { startPushService } from '../../support/pushService';
import { expect, expectUsable, openSignedIn, test as base } from '../support/app';

/** Runs in the page, in place of the browser's own calls to its push service. */
function fakeDevice(subscription) {
  const device = (window.device = { visibility: 'visible', asked: 0, ownNotifications: 0 });
  Object.defineProperty(document, 'visibilityState', { get: () => device.visibility });
  const held = () =>
    localStorage.pushKey && {
      endpoint: subscription.endpoint,
      options: { applicationServerKey: new Uint8Array(JSON.parse(localStorage.pushKey)).buffer },
      toJSON: () => subscription,
      unsubscribe: async () => localStorage.removeItem('pushKey'),
    };
  PushManager.prototype.getSubscription = async () => held() ?? null;
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    localStorage.pushKey = JSON.stringify([...applicationServerKey]);
    return held();
  };
  window.Notification = new Proxy(Notification, {
    construct: () => ({ number: ++device.ownNotifications, close: () => undefined }),
    get: (real, name) =>
      name === 'requestPermission' ? () => ++device.asked && real.requestPermission() : real[name],
  });
}

const test = base.extend({
  /** A slow game of joueur1's against a rival, on a server whose pushes all go to a stand-in. */
  async slowGame({ page }, provide) {
    const dataDir = mkdtempSync(join(tmpdir(), 'tablee-'));
    const service = await startPushService();
    const simulator = await startSimulator(readSettings({ port: '0', dataDir }, {}), {
      // It never moves, so no notice is sent because time has passed, and no push times out.
      clock: handClock(),
      pushAgent: service.newAgent(),
      samples: false,
    });
    const { url } = simulator;
    const [rival, me] = [await signIn(url, 'joueur2'), await signIn(url, 'joueur1')];
    const gameId = await createTable(url, rival.token, { pace: 'slow' });
    const clients = [rival, me].map((user) => new TestClient(url, user));
    for (const client of clients) await client.join(gameId);
    await clients[0].send('start');
    await clients[1].until(() => clients[1].state.state !== 'INTRO');
    const playTurn = async (client) => {
      while (client.actions.some(isAllowed)) await client.playWith(megawatt.bot, 1);
    };
    await playTurn(clients[1]);
    await clients[0].until(() => clients[0].actions.length);
    clients[1].close();
    const isLookedAt = () => simulator.sockets.attention.touchedAt(gameId, me._id) !== undefined;
    await expect.poll(isLookedAt).toBe(false);
    const device = service.addDevice();
    await page.addInitScript(fakeDevice, device.subscription);
    await provide({
      url,
      device,
      isLookedAt,
      path: `/megawatt/${gameId}`,
      giveTurn: () => playTurn(clients[0]),
      subscriptions: () => simulator.store.subscriptions.of(me._id),
      mails: () => simulator.mailer.outbox,
    });
    clients[0].close();
    await simulator.close();
    service.close();
    rmSync(dataDir, { recursive: true, force: true });
  },
});

test.use({ permissions: ['notifications'] });

const show = (page, visibility: string) =>
  page.evaluate((state) => {
    window.device.visibility = state;
    document.dispatchEvent(new Event('visibilitychange'));
  }, visibility);

const shownBy = (page) =>
  page.evaluate(async () =>
    (await (await navigator.serviceWorker.ready).getNotifications()).map(({ title, tag }) => ({
      title,
      tag,
    })),
  );

/**
 * Hands the worker a push message, as a push service would, and waits until it has shown something:
 * a notification can be lost if the list is read while it is on its way.
 */
async function pushTo(page, data: string) {
  const worker = page.context().serviceWorkers()[0];
  await worker.evaluate(() => {
    const { showNotification } = ServiceWorkerRegistration.prototype;
    globalThis.hasShown = false;
    registration.showNotification = async (...notice) => {
      await showNotification.apply(registration, notice);
      globalThis.hasShown = true;
    };
  });
  const devtools = await page.context().newCDPSession(page);
  const registered = new Promise((resolve) =>
    devtools.on('ServiceWorker.workerRegistrationUpdated', ({ registrations: [first] }) => {
      if (first) resolve(first.registrationId);
    }),
  );
  await devtools.send('ServiceWorker.enable');
  const message = { origin: new URL(page.url()).origin, registrationId: await registered, data };
  await devtools.send('ServiceWorker.deliverPushMessage', message);
  await expect.poll(() => worker.evaluate(() => globalThis.hasShown)).toBe(true);
}

test('notifications are turned on in the lobby, reach a hidden tab once, and end with a logout', async ({
  page,
  context,
  slowGame: { url, path, device, isLookedAt, giveTurn, subscriptions, mails },
}) => {
  await openSignedIn(page, `${url}/board-games`, 'joueur1');
  await expect(page.getByRole('button', { name: 'Turn on' })).toBeVisible();
  await expectUsable(page);
  expect(await page.evaluate(() => window.device.asked)).toBe(0);
  await page.getByRole('button', { name: 'Turn on' }).click();
  await expect.poll(subscriptions).toEqual([{ ...device.subscription, language: 'en' }]);
  await expect(page.getByText('Notifications and emails')).toBeVisible();

  await page.goto(url + path);
  await expect(page.getByRole('tab', { name: 'CONSULTER' })).toBeVisible();
  await expect.poll(isLookedAt).toBe(true);
  await show(page, 'hidden');
  await expect.poll(isLookedAt).toBe(false);
  await giveTurn();
  await expect(page).toHaveTitle(/^●/);
  await expect.poll(() => device.received).toHaveLength(1);
  const { headers, ...notice } = device.received[0];
  await pushTo(page, JSON.stringify(notice));
  await expect.poll(() => shownBy(page)).toEqual([{ title: notice.title, tag: path }]);
  expect(await page.evaluate(() => window.device.ownNotifications)).toBe(0);
  expect(mails().filter(({ to }) => to.startsWith('joueur1'))).toEqual([]);

  // No tool can tap a notification, so the worker is given the event, and asked what it did.
  const tap = (tag: string) =>
    context.serviceWorkers()[0].evaluate(async (tapped) => {
      const done = [];
      WindowClient.prototype.focus = async function () {
        return done.push(`focus ${this.url}`);
      };
      clients.openWindow = async (address) => done.push(`open ${address}`);
      let work;
      const notification = { tag: tapped, close: () => undefined };
      const waitUntil = (promise) => (work = promise);
      dispatchEvent(Object.assign(new Event('notificationclick'), { notification, waitUntil }));
      await work;
      return done;
    }, tag);
  expect(await tap(path)).toEqual([`focus ${url}${path}`]);
  expect(await tap('/megawatt/OTHER')).toEqual([`open ${url}/megawatt/OTHER`]);

  await show(page, 'visible');
  await expect.poll(() => shownBy(page)).toEqual([]);

  await pushTo(page, 'not JSON');
  await expect.poll(() => shownBy(page)).toEqual([{ title: 'Tablée', tag: '/board-games' }]);
  await page.goto(`${url}/logout`);
  await expect.poll(subscriptions).toEqual([]);
  await expect.poll(() => page.evaluate(() => localStorage.pushKey)).toBeUndefined();
  await expect.poll(() => shownBy(page)).toEqual([]);
  expect(await page.evaluate(() => caches.keys())).toEqual([]);
});

test('a mail’s link asks, stops mail with no sign-in, and the table’s menu turns it on again', async ({
  page,
  slowGame: { url, path, giveTurn, mails, subscriptions },
}) => {
  await giveTurn();
  await expect.poll(() => mails()[0]?.to).toMatch(/^joueur1/);
  await page.goto(mails()[0].unsubscribe);
  await page.getByRole('button', { name: 'Stop these emails' }).click();
  await expect(page.getByText('You will get no more of these emails.')).toBeVisible();
  await expectUsable(page);

  await openSignedIn(page, url + path, 'joueur1');
  await page.getByRole('button', { name: 'Vous', exact: true }).click();
  const byMail = page.getByRole('checkbox', { name: /Un e-mail/ });
  await expect(byMail).not.toBeChecked();
  const saved = page.waitForResponse((answer) => answer.request().method() === 'PATCH');
  await byMail.click();
  expect(await (await saved).json()).toMatchObject({ mail: 'on' });
  await expect(byMail).toBeChecked();

  await page.getByLabel('Une notification', { exact: true }).check();
  await expect.poll(subscriptions).toHaveLength(1);
  await page.getByLabel('Une notification', { exact: true }).uncheck();
  await expect.poll(subscriptions).toEqual([]);
});

test('an iPhone is told to install the app, which Chromium finds installable', async ({
  newPage,
  slowGame: { url },
}) => {
  const page = await newPage({
    userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X)',
  });
  await page.addInitScript(() => delete window.Notification);
  await openSignedIn(page, `${url}/board-games`, 'joueur1');
  await expect(page.getByRole('group', { name: 'Never miss your turn' })).toContainText(
    'Add to Home Screen',
  );
  await page.getByRole('button', { name: 'No thanks' }).click();
  await page.reload();
  await expect(page.getByText('Turn alerts')).toBeVisible();
  await expect(page.getByText('Never miss your turn')).toBeHidden();

  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  // Playwright's contexts are private windows.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  expect((await devtools.send('Page.getAppManifest')).errors).toEqual([]);
});
