import { expect, expectUsable, test } from '../support/app';

const account = (page, name: string) => page.getByRole('button', { name, exact: true });

test('one click on a demo player opens the lobby', async ({ page, serve }) => {
  const { url } = await serve();
  await page.goto(`${url}/login`);
  await expect(account(page, 'joueur1 player')).toBeInViewport();
  await expectUsable(page);
  await account(page, 'joueur1 player').click();
  await expect(page).toHaveURL(`${url}/board-games`);
});

test('a demo account goes on to the page that was asked for', async ({ page, serve }) => {
  const { url } = await serve();
  await page.goto(`${url}/admin`);
  await account(page, 'admin admin').click();
  await expect(page).toHaveURL(`${url}/admin`);
  await expect(page.getByRole('searchbox')).toBeVisible();
});

test('the account that may not play lands on the home page', async ({ page, serve }) => {
  const { url } = await serve();
  await page.goto(`${url}/login`);
  await account(page, 'visiteur may not play').click();
  await expect(page).toHaveURL(`${url}/`);
  await page.goto(`${url}/board-games`);
  await expect(page.getByRole('heading', { name: 'Access awaited' })).toBeVisible();
});

test('a hosted server offers no account', async ({ page, serve }) => {
  const { url } = await serve('--hosted');
  await page.goto(`${url}/login`);
  await expect(page.getByLabel('Email or username')).toBeVisible();
  await expect(page.getByText(/demo|joueur/i)).toHaveCount(0);
});
