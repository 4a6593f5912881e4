import type { Page } from '@playwright/test';
import { expect, expectUsable } from '../support/app';
import { canPlay, openAs, setHidden, test } from '../support/startedTable';

const HOUR = 3_600_000;
const myClock = (page: Page) => page.getByRole('timer', { name: 'Votre temps restant' });

test('a player is warned once, and then told that a bot decided for them', async ({
  page,
  serve,
  startTable,
}) => {
  const { url } = await serve();
  await page.addInitScript(() => {
    window.vibrations = 0;
    navigator.vibrate = () => ++window.vibrations > 0;
    localStorage.setItem('tablee.alerts', JSON.stringify({ version: 1, vibration: true }));
  });
  const { address, me, rival, playUntil } = await startTable(url, { turnLimitMs: 20_000 });
  await openAs(page, me.user, address);
  await expect(page.getByRole('timer')).toBeVisible();
  await playUntil(() => canPlay(rival));
  await expect(page.getByRole('timer', { name: 'Temps restant de joueur2' })).toBeVisible();
  await playUntil(() => canPlay(me));
  await expect(myClock(page)).toHaveText(/^0:[12]\d$/);

  await expect(myClock(page)).toHaveText(/^Plus que 0:0\d$/);
  await expect(page.locator('[aria-live=assertive]')).toHaveText('Votre temps est presque écoulé');
  const notice = page.getByText('Temps écoulé : un bot a décidé pour vous.');
  await expect(notice).toBeVisible();
  expect(await page.evaluate(() => window.vibrations)).toBe(1);
  await page.reload();
  await expect(notice).toBeVisible();
  await expectUsable(page);
  await page.getByRole('button', { name: 'Compris' }).click();
  await expect(notice).toBeHidden();
});

test('the time left is the server’s, whatever the device’s date', async ({
  page,
  newPage,
  serve,
  startTable,
}) => {
  const { url } = await serve();
  const table = await startTable(url, { pace: 'slow', turnLimitMs: 72 * HOUR, undo: false });
  await table.playUntil(() => canPlay(table.me));
  await page.clock.setSystemTime(new Date('2001-01-01'));
  await openAs(page, table.me.user, table.address);
  await expect(myClock(page)).toHaveText('2 j 23 h');

  await test.step('a date that is set while the page is hidden passes for sleep, until the server answers', async () => {
    await setHidden(page, true);
    await page.clock.setSystemTime(new Date('2001-01-03T12:00Z'));
    await expect(myClock(page)).toHaveText(/^1[12] h \d\d$/);
    await setHidden(page, false);
    await expect(myClock(page)).toHaveText('2 j 23 h');
  });

  await page.getByRole('button', { name: 'Vous', exact: true }).click();
  await expect(page.getByRole('dialog').getByRole('definition')).toContainText([
    'Sur plusieurs jours',
    /^3\sjours$/,
    'Non',
  ]);

  const tv = await newPage({ viewport: { width: 1280, height: 720 } });
  await openAs(tv, table.rival.user, `${url}/monitor/megawatt/${table.gameId}?lang=en`);
  await expect(tv.getByRole('timer', { name: 'Time left for joueur1' })).toHaveText('2d 23h');
});
