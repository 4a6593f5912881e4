import { DatabaseSync } from '@photostructure/sqlite';
import { call, createTable, signIn as signInByApi } from '../../support/client';
import { confirm, expect, expectUsable, openSignedIn, signIn, test } from '../support/app';
import { interceptLinks } from '../support/deadLinks';
import { hostTable, startGame } from '../support/gameJourney';

const NEWCOMER = { email: 'nouveau@tablee.example', username: 'nouveau', password: 'un secret' };
const UNREACHABLE = 'The server is unreachable';

const loseRequest = (page, path: string) =>
  page.route(`**${path}`, (route) => route.abort(), { times: 1 });
const loseReply = (page, path: string) =>
  page.route(`**${path}`, (route) => route.fetch().then(() => route.abort()), { times: 1 });
const tryAgain = (page) => page.getByRole('button', { name: 'Try again' }).click();
const lastLink = async (url: string) => (await call(url, 'GET', '/outbox')).body.mails[0].link;

function runSql({ dataDir }, script: string) {
  const db = new DatabaseSync(`${dataDir}/demo.db`, { timeout: 5000 });
  db.exec(script);
  db.close();
}

test('sign-up, the mailed links and logout each survive a cut', async ({ page, serve }) => {
  const { url } = await serve();
  await page.goto(`${url}/signup`);
  for (const [field, value] of Object.entries(NEWCOMER)) await page.getByLabel(field).fill(value);
  await loseReply(page, '/signup');
  await page.getByRole('button', { name: 'Sign up' }).click();
  await expect(page.getByRole('alert')).toContainText(UNREACHABLE);
  await tryAgain(page);
  await expect(page.getByText(`A mail is on its way to ${NEWCOMER.email}`)).toBeVisible();
  await expectUsable(page);

  const token = await page.evaluate(() => JSON.parse(localStorage.getItem('tablee.signIn')).token);
  await page.evaluate(() => localStorage.setItem('tablee.hunt', '{"version":1}'));
  await page.route('**/userinfo/logout', (route) => route.abort());
  await page.goto(`${url}/logout`);
  await expect(page.getByText('The server could not be told')).toBeVisible();
  expect(await page.evaluate(() => localStorage.getItem('tablee.hunt'))).toBeNull();
  await page.unroute('**/userinfo/logout');

  await loseReply(page, '/api/userinfo/verifyEmail');
  await page.goto(await lastLink(url));
  await expect(page.getByRole('alert')).toContainText(UNREACHABLE);
  await expect
    .poll(async () => (await call(url, 'GET', '/userinfo/me', { token })).status)
    .toBe(401);
  await tryAgain(page);
  await expect(page.getByText('Your email address is verified.')).toBeVisible();

  await call(url, 'POST', '/userinfo/resetPassword', { body: NEWCOMER });
  await page.goto(await lastLink(url));
  await expect(page.getByText('Your email address is verified.')).toBeHidden();
  for (const label of ['Password', 'Confirm password'])
    await page.getByLabel(label, { exact: true }).fill('tout neuf');
  await loseReply(page, '/api/userinfo/*');
  await page.getByRole('button', { name: 'Change password' }).click();
  await tryAgain(page);
  await expect(page.getByRole('alert')).toContainText('log in with your new password');
  await page.getByRole('main').getByRole('link', { name: 'Login' }).click();
  await signIn(page, 'nouveau', 'tout neuf');
  await expect(page).toHaveURL(`${url}/`);
});

test('an admin’s tick and a new table are true to the server, and an expired session says so', async ({
  page,
  serve,
}) => {
  const server = await serve();
  await openSignedIn(page, `${server.url}/admin`, 'admin');
  const box = (name: string) => page.getByRole('checkbox', { name });
  await loseRequest(page, '/canPlay7wonders');
  await box('visiteur').click();
  await expect(page.getByRole('alert')).toContainText('The change for visiteur was not confirmed');
  await loseReply(page, '/canPlay7wonders');
  await tryAgain(page);
  await expect
    .poll(async () => (await signInByApi(server.url, 'visiteur')).canPlay7wonders)
    .toBe(true);
  await expect(box('visiteur')).toBeChecked();
  await expect(page.getByRole('alert')).toBeHidden();

  await page.goto(`${server.url}/board-games`);
  await page.getByRole('button', { name: /^Megawatt/ }).click();
  runSql(server, 'UPDATE tokens SET expires_at = 0');
  await page.getByRole('button', { name: 'Create the table' }).click();
  await expect(page).toHaveURL(/login\?from=%2Fboard-games/);
  await expect(page.getByText('Your session has expired')).toBeVisible();

  await signIn(page, 'admin');
  await page.getByRole('button', { name: /^Megawatt/ }).click();
  await loseReply(page, '/api/tables');
  await page.getByRole('button', { name: 'Create the table' }).click();
  await expect(page.getByRole('button', { name: 'Lancer la partie' })).toBeVisible();
});

test('a move confirmed on a dead connection is kept, said to be unanswered, and sent again', async ({
  page,
  serve,
}) => {
  const { url } = await serve();
  const links = await interceptLinks(page);
  await hostTable(page, url, 'Megawatt', 2);
  await startGame(page);
  await page.getByRole('button', { name: 'MAX' }).click();
  const opened = links.length;
  links.at(-1).isDead = true;
  await page.getByRole('button', { name: /^(Ouvrir|Enchérir) à 50/ }).click();
  await confirm(page);
  const notice = page.getByText('Le serveur n’a pas confirmé votre coup');
  await expect(notice).toBeVisible();
  await expect.poll(() => links.length, 'the silence is noticed').toBeGreaterThan(opened);

  await page.reload();
  await expect(page.getByRole('group', { name: 'Mise' }).getByRole('status')).toHaveText('50');
  await expectUsable(page);
  await page.getByRole('button', { name: 'Renvoyer' }).click();
  await expect(page.getByRole('dialog')).toContainText('50');
  await confirm(page);
  await expect(page.getByRole('button', { name: 'MAX' })).toBeHidden();
  await expect(notice).toBeHidden();
});

test('the lobby tells of a game that can no longer be read, and without a hunt links to none', async ({
  page,
  serve,
}) => {
  const first = await serve();
  await createTable(first.url, (await signInByApi(first.url, 'joueur1')).token, {});
  await first.stop();
  runSql(first, "UPDATE tables SET details = '' WHERE kind = 'live'");
  await openSignedIn(page, `${(await serve()).url}/board-games`, 'joueur1');
  await expect(page.getByRole('alert')).toContainText('can no longer read your game of Megawatt');
  await page.getByRole('button', { name: 'OK' }).click();
  await expect(page.getByRole('alert')).toBeHidden();

  const puzzle = page.getByRole('link', { name: 'A puzzle piece' });
  await expect(puzzle).toBeVisible();
  await page.goto((await serve('--hosted')).url);
  await expect(page.getByText('December 2023')).toBeVisible();
  await expect(puzzle).toBeHidden();
});
