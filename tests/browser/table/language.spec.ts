import { call, createTable, signIn as signInByApi, TestClient } from '../../support/client';
import {
  confirm,
  expect,
  expectUsable,
  openSignedIn,
  signIn,
  test,
  watchSeat,
} from '../support/app';
import { actionsIn, hostTable, startGame } from '../support/gameJourney';
import { expectNoFrench, playIn } from '../support/words';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const expectPageIn = (page, language) =>
  expect(page.locator('html')).toHaveAttribute('lang', language);

async function switchTo(page, name: string) {
  await page.locator('main > :first-child [aria-haspopup]').click();
  await button(page, name).click();
}

test('an English browser gets French games and one offer, which it may ignore', async ({
  page,
  serve,
}) => {
  const { url } = await serve();
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await hostTable(page, url, 'Megawatt', 2);
  await expectPageIn(page, 'fr');
  await expect(button(page, 'Play in English')).toBeVisible();
  await startGame(page);
  await expect(page.getByRole('heading', { name: 'Aux enchères !' })).toBeVisible();
  await expect(page.getByRole('button', { name: /^(Ouvrir|Enchérir)/ })).toBeInViewport({
    ratio: 1,
  });
  await expect(button(page, 'Play in English')).toBeVisible();
  await expectUsable(page);
  expect(fetched.filter((address) => address.includes('/assets/en-'))).toEqual([]);

  await page.reload();
  await expect(page.getByRole('heading', { name: 'Aux enchères !' })).toBeVisible();
  await expect(button(page, 'Play in English')).toHaveCount(0);
});

test('the offer, once taken, holds after a reload', async ({ page, serve }) => {
  await hostTable(page, (await serve()).url, 'Megawatt', 2);
  await button(page, 'Play in English').click();
  await expect(button(page, 'Start the game')).toBeVisible();
  await expect(button(page, 'Play in English')).toHaveCount(0);
  await page.reload();
  await expect(button(page, 'Start the game')).toBeVisible();
  await expectPageIn(page, 'en');
});

test('switching in mid-decision keeps the selection, the tab and the socket', async ({
  page,
  serve,
}) => {
  const seat = await hostTable(page, (await serve()).url, 'Megawatt', 2);
  await startGame(page);
  await button(page, 'Mise : plus').click({ clickCount: 3 });
  const bid = await page.getByRole('group', { name: 'Mise' }).getByRole('status').textContent();
  await page.getByRole('tab', { name: 'CONSULTER' }).click();
  await page.getByRole('tab', { name: 'REVENUS' }).click();
  const sockets = [];
  page.on('websocket', (socket) => sockets.push(socket));

  await switchTo(page, 'English');
  await button(page, 'Close').click();
  playIn(page, 'en');
  await expect(page.getByRole('tab', { name: 'INCOME', selected: true })).toBeVisible();
  await expectPageIn(page, 'en');
  await expectNoFrench(page);
  await page.getByRole('tab', { name: 'PLAY' }).click();
  await page.getByRole('button', { name: new RegExp(`^(Open at|Bid) ${bid}$`) }).click();
  await confirm(page);
  await expect.poll(() => actionsIn(seat.sent)).toMatchObject([{ auctionValue: Number(bid) }]);
  expect(sockets).toEqual([]);
});

test('two players and the television each read the journal in their own language', async ({
  newPage,
  serve,
}) => {
  const { url } = await serve();
  const host = new TestClient(url, await signInByApi(url, 'joueur3'));
  const gameId = await createTable(url, host.user.token, { gamekey: 'megawatt', seats: 3 });
  await host.join(gameId);
  const table = `${url}/megawatt/${gameId}`;
  const [french, english] = [await newPage(), await newPage({ locale: 'fr-FR' })];
  await openSignedIn(french, table, 'joueur1');
  await english.goto(`${url}/?lang=EN-us`);
  await expect(english).toHaveURL(`${url}/`);
  const seat = watchSeat(english);
  await openSignedIn(english, table, 'joueur2');
  await expect.poll(() => seat.state?.networkPlayers.length).toBe(3);
  await host.send('start');
  await expect(french.getByRole('log')).toContainText('Tour 1 : chacun doit acheter une centrale.');
  await expect(english.getByRole('log')).toContainText('Round 1: everyone must buy a plant.');

  const tv = await english.context().newPage();
  await tv.setViewportSize({ width: 1280, height: 720 });
  await tv.goto(`${url}/monitor/megawatt/${gameId}`);
  await expect(tv.getByRole('group', { name: 'Journal' })).toContainText('Round 1');
  await tv.keyboard.press('ArrowLeft');
  await expect(button(tv, 'Français')).toBeFocused();
  await tv.keyboard.press('Enter');
  await tv.reload();
  await expect(tv.getByRole('group', { name: 'Journal' })).toContainText('Tour 1');
  await expectPageIn(tv, 'fr');
  await english.reload();
  await expect(english.getByRole('log')).toContainText('Round 1');
  await host.close();
});

test('a television’s sign-in is in its own language, which is not the person’s', async ({
  newPage,
  serve,
}) => {
  const { url } = await serve();
  const tv = await newPage({ locale: 'fr-FR' });
  await tv.goto(`${url}/monitor?lang=en`);
  await expect(button(tv, 'Login')).toBeVisible();
  await signIn(tv, 'joueur1');
  await expect(tv).toHaveURL(`${url}/monitor`);
  await expectPageIn(tv, 'en');
  await tv.goto(url);
  await expectPageIn(tv, 'fr');
});

test('a French browser gets no offer, and its choice at a table holds for the portal', async ({
  newPage,
  serve,
}) => {
  const { url } = await serve();
  const { token } = await signInByApi(url, 'joueur1');
  const gameId = await createTable(url, token, { gamekey: 'megawatt', seats: 2 });
  const page = await newPage({ locale: 'fr-FR' });
  await page.goto(`${url}/megawatt/${gameId}`);
  await page.locator('input').first().fill('joueur1');
  await page.locator('input[type=password]').fill('tablee-demo');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Lancer la partie')).toBeVisible();
  await expect(button(page, 'Play in English')).toHaveCount(0);
  await button(page, 'English').click();
  await page.getByRole('link', { name: 'Back' }).click();
  await expect(page.getByRole('region', { name: 'Open tables' })).toBeVisible();
});

test('a language that cannot be fetched says so, and the game goes on in French', async ({
  page,
  serve,
}) => {
  await hostTable(page, (await serve()).url, 'Megawatt', 2);
  await page.route('**/assets/en-*', (route) => route.abort());
  await button(page, 'English').click();
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await button(page, 'Close').click();
  await startGame(page);
  await expect(page.getByRole('heading', { name: 'Aux enchères !' })).toBeVisible();
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Aux enchères !' })).toBeVisible();

  await page.unrouteAll();
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Auction time!' })).toBeVisible();
});

test('another tab follows the choice', async ({ page, serve }) => {
  const { url } = await serve();
  await hostTable(page, url, 'Megawatt', 2);
  const other = await page.context().newPage();
  await other.goto(`${url}/?lang=en`);
  await expect(button(page, 'Start the game')).toBeVisible();
});

test('a browser that puts French second is offered English too', async ({ page, serve }) => {
  await hostTable(page, (await serve()).url, 'Megawatt', 2);
  await page.addInitScript(() => {
    localStorage.removeItem('tablee.languageOffer');
    Object.defineProperty(navigator, 'languages', { value: ['de-CH', 'fr'] });
  });
  await page.reload();
  await expect(button(page, 'Play in English')).toBeVisible();
});

test('with no storage, the address keeps the language', async ({ page, serve }) => {
  await page.addInitScript(() => Object.defineProperty(window, 'localStorage', { value: null }));
  await page.goto(`${(await serve()).url}/?lang=fr`);
  await expectPageIn(page, 'fr');
  await page.reload();
  await expectPageIn(page, 'fr');
});

test('a choice is not handed on to the next account at the browser', async ({ page, serve }) => {
  const { url } = await serve();
  const accounts = [await signInByApi(url, 'joueur1'), await signInByApi(url, 'joueur3')];
  const languageOf = async (account) =>
    (await call(url, 'GET', '/userinfo/me', account)).body.language;
  await call(url, 'POST', '/userinfo/language', { ...accounts[1], body: { language: 'fr' } });
  await page.goto(`${url}/?lang=en`);
  await openSignedIn(page, `${url}/board-games`, 'joueur1');
  await expect.poll(() => languageOf(accounts[0])).toBe('en');
  await expect
    .poll(() => page.evaluate(() => localStorage['tablee.language']))
    .not.toContain('isNew');

  await page.goto(`${url}/logout`);
  await expect(page).toHaveURL(/\/(login)?$/);
  await openSignedIn(page, `${url}/board-games`, 'joueur3');
  await expect(page.getByRole('region', { name: 'Previous games' })).toContainText('Sample data');
  expect(await languageOf(accounts[1])).toBe('fr');
});
