import { megawatt } from '../../../simulator/games/megawatt/rules';
import { createTable, signIn as signInByApi, TestClient } from '../../support/client';
import { expect, signIn, test } from '../support/app';

/** Runs in the page: a headless browser is never hidden, and has no screen to keep awake. */
function fakeDevice() {
  const device = (window.device = { locks: 0, signals: [], visibility: 'visible' });
  Object.defineProperty(document, 'visibilityState', { get: () => device.visibility });
  const request = async () => {
    // As WebKit does.
    if (!window.event?.isTrusted && !device.wasGranted)
      throw new DOMException('', 'NotAllowedError');
    device.wasGranted = true;
    device.locks += 1;
    return { release: async () => void (device.locks -= 1) };
  };
  Object.defineProperty(navigator, 'wakeLock', { value: { request } });
  window.AudioContext = class extends AudioContext {
    get state() {
      return device.audio;
    }
    async resume() {
      device.audio = 'running';
    }
  };
  // So the page notifies by itself, and the browser calls no push service.
  delete window.PushManager;
  navigator.vibrate = () => device.signals.push('vibration');
  window.Notification = Object.assign(
    function (_title, { tag, renotify }) {
      this.close = () => undefined;
      device.signals.push(tag && !renotify ? 'silent notification' : 'notification');
    },
    { permission: 'granted', requestPermission: async () => 'granted' },
  );
}

async function sitAgainstRival(page, url: string) {
  const rival = new TestClient(url, await signInByApi(url, 'joueur2'));
  const gameId = await createTable(url, rival.user.token, {});
  await rival.join(gameId);
  await page.goto(`${url}/megawatt/${gameId}`);
  await signIn(page, 'joueur1');
  await page.getByRole('button', { name: 'Vous', exact: true }).click();
  return rival;
}

test('my turn in a hidden tab is signalled once, and the screen stays awake until the end', async ({
  page,
  serve,
}) => {
  const { url } = await serve();
  await page.addInitScript(fakeDevice);
  const rival = await sitAgainstRival(page, url);
  const device = () => page.evaluate(() => window.device);
  const show = (visibility) =>
    page.evaluate((state) => {
      window.device.visibility = state;
      document.dispatchEvent(new Event('visibilitychange'));
    }, visibility);
  await page.getByLabel('Une vibration').check();
  await page.getByLabel('Une notification').check();
  expect((await device()).locks).toBe(1);

  await page.getByLabel('Un son').check();
  await page.evaluate(() => (window.device.audio = 'interrupted'));

  await show('hidden');
  await rival.send('start');
  const finished = rival.playWith(megawatt.bot);
  await expect(page).toHaveTitle(/^● À vous de jouer !/);
  await show('visible');
  await expect(page).toHaveTitle('Megawatt · Tablée');
  await show('hidden');
  await expect(page).toHaveTitle(/^●/);
  await show('visible');
  await expect
    .poll(device)
    .toMatchObject({ audio: 'running', locks: 1, signals: ['vibration', 'notification'] });

  const me = new TestClient(url, await signInByApi(url, 'joueur1'));
  await Promise.all([me.playWith(megawatt.bot), finished]);
  await expect(page.getByText('Partie terminée')).toBeAttached();
  await expect.poll(device).toMatchObject({ locks: 0, signals: ['vibration', 'notification'] });
  for (const client of [me, rival]) client.close();
});

test('a browser without those features offers none, and plays on', async ({ page, serve }) => {
  const { url } = await serve();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.addInitScript(() => {
    delete Navigator.prototype.wakeLock;
    delete Navigator.prototype.vibrate;
    delete window.Notification;
    delete window.AudioContext;
  });
  const rival = await sitAgainstRival(page, url);
  await expect(page.getByRole('dialog').getByRole('checkbox')).toHaveCount(0);
  await rival.send('start');
  await expect(page.getByRole('tab', { name: 'CONSULTER' })).toBeVisible();
  rival.close();
  expect(errors).toEqual([]);

  const { icons } = await (
    await fetch(url + (await page.locator('link[rel=manifest]').getAttribute('href')))
  ).json();
  expect(await Promise.all(icons.map(async ({ src }) => (await fetch(url + src)).status))).toEqual([
    200, 200, 200,
  ]);
});
