import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { DEMO_PASSWORD } from '../../../simulator/demo/accounts';
import { createTable, signIn as signInByApi } from '../../support/client';
import { expect, expectUsable, openSignedIn, signIn, test } from '../support/app';
import { wordsOf } from '../support/words';

const press = (page: Page, name: string | RegExp) => page.getByRole('button', { name }).click();

test('someone looks after their account, and then deletes it', async ({ page, newPage, serve }) => {
  const { url } = await serve();
  const phone = await newPage({
    userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Version/17.5 Safari/604.1',
  });
  await openSignedIn(phone, `${url}/board-games`, 'joueur1');
  await openSignedIn(page, `${url}/board-games`, 'joueur1');
  // The menu closes when the next page shows.
  await expect(page.getByRole('button', { name: /^Megawatt/ })).toBeVisible();
  await press(page, 'Menu');
  await page.getByRole('link', { name: 'My account' }).click();

  await test.step('ends a session', async () => {
    await expect(page.getByText('This device')).toBeVisible();
    await expectUsable(page);
    await press(page, 'Log out Safari on iPhone');
    await expect(page.getByText('No other device is logged in.')).toBeVisible();
    await expect(phone).toHaveURL(/\/login/);
  });

  await test.step('changes password, at the second try', async () => {
    await press(page, 'Change my password');
    await page.getByLabel('Current password').fill('wrong');
    for (const field of await page.getByLabel('New password').all()) await field.fill('a new one');
    await press(page, 'Save');
    await expect(page.getByRole('alert')).toHaveText('That is not your current password.');
    await expectUsable(page);
    await page.getByLabel('Current password').fill(DEMO_PASSWORD);
    await page.keyboard.press('Enter');
    await expect(page.getByText('Your password is changed.')).toBeVisible();
    await expect(page.getByRole('button', { name: 'Change my password' })).toBeFocused();
  });

  await test.step('changes address', async () => {
    await press(page, 'Change my address');
    await page.getByLabel('New address').fill('new@tablee.example');
    await page.getByLabel('Current password').fill('a new one');
    await press(page, 'Send the link');
    await page.getByRole('link', { name: /outbox/ }).click();
    await page.locator('a[href*="/account/email"]').click();
    await expect(page.getByText('address is now new@tablee.example')).toBeVisible();
    await page.getByRole('main').getByRole('link', { name: 'My account' }).click();
    await expect(page.getByText('new@tablee.example', { exact: true })).toBeVisible();
  });

  await test.step('downloads their data', async () => {
    const [file] = await Promise.all([
      page.waitForEvent('download'),
      press(page, 'Download my data'),
    ]);
    expect(file.suggestedFilename()).toMatch(/^tablee-[\d-]+\.json$/);
    const { profile } = JSON.parse(readFileSync(await file.path(), 'utf8'));
    expect(profile).toMatchObject({ username: 'joueur1', email: 'new@tablee.example' });
  });

  await press(page, 'Delete my account');
  await page.getByLabel('Current password').fill('a new one');
  await press(page, 'Delete for good');
  await press(page, 'Yes');
  await expect(page.getByRole('heading', { name: 'Account deleted' })).toBeVisible();
  await signIn(phone, 'joueur1', 'a new one');
  await expect(phone.getByText('Invalid Credentials')).toBeVisible();
});

test('an admin closes tables, and their players are told', async ({ page, newPage, serve }) => {
  const { url } = await serve();
  const { token } = await signInByApi(url, 'joueur1');
  const gameId = await createTable(url, token, { start: true });
  await createTable(url, token, { gamekey: 'terraforming', pace: 'slow' });
  const player = await newPage();
  await openSignedIn(player, `${url}/megawatt/${gameId}`, 'joueur1');
  const t = await wordsOf(player, 'table');
  await expect(player.getByRole('tabpanel', { name: t('play') })).toBeVisible();

  await openSignedIn(page, `${url}/admin`, 'admin');
  await page.getByRole('link', { name: 'Tables' }).click();
  await expect(page.getByText('2 tables')).toBeVisible();
  await expectUsable(page);
  await press(page, 'Close the table of Megawatt');
  await press(page, 'Yes');
  await expect(
    player.getByText(/An admin closed that table|Un admin a fermé cette table/),
  ).toBeVisible();

  await press(page, /^Close the table of Terraforming/);
  await press(page, 'Yes');
  await expect(page.getByText('No table is open or under way.')).toBeVisible();
  await player.reload();
  const notice = player.getByText(/An admin closed your table of Terraforming/);
  await expect(notice).toBeVisible();
  await press(player, 'OK');
  await expect(notice).toBeHidden();
  await player.goto(`${url}/admin/tables`);
  await expect(player.getByRole('heading', { name: 'Admins only' })).toBeVisible();
});
