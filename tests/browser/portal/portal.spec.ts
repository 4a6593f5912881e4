import { megawatt } from '../../../simulator/games/megawatt/rules';
import { call, createTable, signIn as signInByApi, TestClient } from '../../support/client';
import { expect, expectUsable, openSignedIn, signIn, test } from '../support/app';

const NEWCOMER = {
  email: 'nouveau@tablee.example',
  username: '<i>nouveau</i>',
  password: 'un secret',
};
const refusal =
  (code: string, status = 400) =>
  (route) =>
    route.fulfill({ status, json: { code, message: code } });
const savedSignIn = (page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem('tablee.signIn')));

test('from sign-up, through the mailed link and an admin’s grant, to a game in the history', async ({
  page,
  newPage,
  serve,
}) => {
  const { url } = await serve();
  await page.goto(`${url}/board-games`);
  await page.getByRole('link', { name: 'Sign up' }).click();
  await page.getByRole('heading', { name: 'Sign up' }).waitFor();
  for (const [field, value] of Object.entries(NEWCOMER)) await page.getByLabel(field).fill(value);
  await page.getByRole('button', { name: 'Sign up' }).click();
  await expect(page.getByText('You are signed in as <i>nouveau</i>')).toBeVisible();
  await expectUsable(page);
  expect(await savedSignIn(page)).toEqual({ version: 1, token: expect.any(String) });

  const admin = await newPage();
  await admin.goto(`${url}/outbox`);
  await admin.getByRole('link', { name: 'Open the link' }).waitFor();
  await expectUsable(admin);
  await admin.getByRole('link', { name: 'Open the link' }).click();
  await expect(admin).toHaveURL(`${url}/`);
  await openSignedIn(admin, `${url}/admin`, 'admin');
  await admin.getByRole('searchbox').fill('nouveau');
  await admin.getByRole('checkbox').check();
  await expect(page).toHaveURL(`${url}/board-games`);
  await expect(page.getByText('No previous game recorded')).toBeVisible();

  const user = await signInByApi(url, NEWCOMER.email, NEWCOMER.password);
  expect(user.verifiedEmail).toBe(true);
  const player = new TestClient(url, user);
  await player.join(await createTable(url, user.token, {}));
  await expect(page.getByText('Host: <i>nouveau</i>')).toBeVisible();
  await player.send('start');
  await player.playWith(megawatt.bot);
  player.close();

  await page.getByRole('link', { name: 'Details' }).click();
  await expect(page.getByRole('row', { name: /^<i>nouveau<\/i> \d \d+$/ })).toBeVisible();
  await expect(page.getByRole('row', { name: /^Cities powered \d+/ })).toBeVisible();
  await expect(page.getByRole('figure', { name: 'Cities by round' })).toBeVisible();
  await expectUsable(page);
  for (const [link, end] of [
    ['From my seat', 'Partie terminée'],
    ['As on the TV', /gagne/],
  ]) {
    await page.getByRole('link', { name: link }).click();
    await page.getByRole('button', { name: 'Lire' }).click();
    await expect(page.getByText(/^Coup [1-9]/)).toBeVisible();
    await page.getByRole('button', { name: 'Pause' }).click();
    await expectUsable(page);
    await page.getByRole('slider').press('End');
    await expect(page.getByText(end).first()).toBeVisible();
    await page.reload();
    await expect(page.getByRole('table', { name: 'Classement' })).toBeVisible();
    await expect(page.getByText(end).first()).toBeVisible();
    await expectUsable(page);
    await page.getByRole('link', { name: 'Retour', exact: true }).click();
  }
  await page.getByRole('link', { name: 'Back' }).click();
  await expect(page).toHaveURL(`${url}/board-games`);
});

test('a password is reset through its link', async ({ page, serve }) => {
  const { url } = await serve();
  for (const query of ['', '?userId=1']) {
    await page.goto(`${url}/changePassword${query}`);
    await expect(page).toHaveURL(`${url}/`);
  }
  const change = async () => {
    await page.getByLabel('Password', { exact: true }).fill('tout neuf');
    await page.getByLabel('Confirm password').fill('tout neuf');
    await page.getByRole('button', { name: 'Change password' }).click();
  };
  await page.goto(`${url}/changePassword?userId=nobody&verifyToken=x`);
  await change();
  await expect(page).toHaveURL(`${url}/`);

  await page.goto(`${url}/resetPassword`);
  await page.getByLabel('Email').fill('inconnu@tablee.example');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('No account linked with this email');
  await page.getByLabel('Email').fill(' Joueur1@tablee.example');
  await page.keyboard.press('Enter');
  await expect(page.getByText('A reset password link has been send by email')).toBeVisible();
  await page.getByRole('link', { name: 'Open the demo outbox' }).click();
  await page.getByRole('link', { name: 'Open the link' }).click();
  await change();
  await expect(page.getByText('Your password has been successfully been changed')).toBeVisible();
  await page.getByRole('main').getByRole('link', { name: 'Login' }).click();
  await signIn(page, 'joueur1');
  await expect(page.getByRole('alert')).toHaveText('Invalid Credentials');
  await signIn(page, 'joueur1', 'tout neuf');
  await expect(page).toHaveURL(`${url}/`);
});

test('a reload shows no login page, a dead server erases nothing, and logout does', async ({
  page,
  serve,
}) => {
  const { url } = await serve();
  await page.goto(`${url}/login?from=//ailleurs.example`);
  await page.route('**/signin', (route) => route.fulfill({ body: '<html>' }), { times: 1 });
  await signIn(page, 'joueur1');
  await expect(page.getByRole('alert')).toContainText('The server is unreachable');
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page).toHaveURL(`${url}/`);
  const saved = await savedSignIn(page);

  const visited = [];
  page.on('framenavigated', (frame) => visited.push(new URL(frame.url()).pathname));
  await page.route('**/userinfo/me', (route) => route.abort());
  await page.goto(`${url}/board-games`);
  await expect(page.getByRole('alert')).toContainText('The server is unreachable');
  expect(await savedSignIn(page)).toEqual(saved);
  await page.unroute('**/userinfo/me');
  await expect(page.getByText('No game found')).toBeVisible();
  expect(visited).not.toContain('/login');

  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('link', { name: 'Logout' }).click();
  await expect(page).toHaveURL(`${url}/`);
  expect(await savedSignIn(page)).toBeNull();
  await expect.poll(async () => (await call(url, 'GET', '/userinfo/me', saved)).status).toBe(401);
});

test('failures of verification and of Resend are said', async ({ page, serve }) => {
  const { url } = await serve('--hosted');
  // As from a server that does not say beforehand that it has no mail.
  await page.route('**/config.json', (route) => route.fulfill({ json: { demo: false } }));
  await call(url, 'POST', '/userinfo/signup', { body: NEWCOMER });
  const logged = () =>
    page.waitForEvent('console', (message) => message.text().includes('api call failed'));
  await Promise.all([logged(), page.goto(`${url}/verifyEmail?userId=1&verifyToken=x`)]);
  await expect(page.getByRole('heading', { name: 'Verifying email' })).toBeVisible();
  await expect(page.getByRole('alert')).toHaveText('This link has expired or was already used.');

  await openSignedIn(page, `${url}/`, NEWCOMER.email, NEWCOMER.password);
  await page.route('**/resentVerificationEmail', refusal('ServerError', 500), { times: 1 });
  await page.getByRole('button', { name: 'Resend' }).click();
  await expect(page.getByRole('alert')).toContainText('The server met an error');
  await page.getByRole('button', { name: 'Resend' }).click();
  await expect(page.getByText('Mail is unavailable on this server')).toBeVisible();
});

test('an admin’s quick changes all count, and one that fails is put back', async ({
  page,
  newPage,
  serve,
}) => {
  const { url } = await serve();
  await openSignedIn(page, `${url}/admin`, 'admin');
  let release;
  const held = new Promise((resolve) => (release = resolve));
  let calls = 0;
  await page.route('**/canPlay7wonders', async (route) => {
    await held;
    await (++calls === 2 ? refusal('ServerError', 500)(route) : route.continue());
  });
  const box = (name: string) => page.getByRole('checkbox', { name });
  for (const name of ['joueur1', 'joueur2', 'joueur3']) await box(name).uncheck();
  await box('visiteur').check();
  release();
  await expect(box('joueur2')).toBeChecked();
  await expect(page.getByRole('alert')).toContainText('The change for joueur2 was not confirmed');
  const admin = await signInByApi(url, 'admin');
  const players = async () =>
    (await call(url, 'GET', '/users', admin)).body.users
      .filter((user) => user.canPlay7wonders)
      .map((user) => user.username);
  await expect.poll(players).toEqual(['admin', 'joueur2', 'joueur4', 'visiteur']);

  const other = await newPage();
  await openSignedIn(other, `${url}/admin`, 'joueur4');
  await expect(other.getByText('This account is not an admin.')).toBeVisible();
  await expectUsable(other);
});

test('a player resumes their table from the home page, and leaves it from the lobby', async ({
  page,
  serve,
}) => {
  const { url } = await serve();
  const [mine] = await Promise.all(
    ['joueur1', 'joueur2'].map(async (name) =>
      createTable(url, (await signInByApi(url, name)).token, {}),
    ),
  );
  await openSignedIn(page, `${url}/`, 'joueur1');
  await page
    .getByRole('group', { name: 'You already are in a game' })
    .getByRole('link', { name: 'Play' })
    .click();
  await expect(page).toHaveURL(`${url}/megawatt/${mine}`);
  await expect(page.getByRole('contentinfo')).toHaveCount(0);
  await page.getByRole('link', { name: 'Retour' }).click();
  await expect(page.getByRole('button', { name: 'Join' })).toBeDisabled();
  await page.getByRole('button', { name: 'Leave' }).click();
  await page.getByRole('button', { name: 'Yes' }).click();
  await expect(page.getByRole('region', { name: 'Open tables' }).getByRole('listitem')).toHaveCount(
    1,
  );
  await expect(page.getByRole('link', { name: 'Join' })).toBeVisible();
  await page.goto(`${url}/megawatt`);
  await expect(page).toHaveURL(`${url}/board-games`);
});

test('every page has a title of its own, starts at the top and is usable on a phone', async ({
  page,
  serve,
}) => {
  const { url } = await serve();
  const problems = [];
  page.on(
    'console',
    (message) => /Content Security Policy/.test(message.text()) && problems.push(message.text()),
  );
  page.on('pageerror', (error) => problems.push(error));
  const titles = new Set();
  async function visit(...paths: string[]) {
    for (const path of paths) {
      await page.goto(url + path);
      await expect(page.getByRole('heading', { level: 1 })).toBeAttached();
      await expect(page).toHaveTitle(/. · Tablée$/);
      expect(titles).not.toContain(await page.title());
      titles.add(await page.title());
      await expectUsable(page);
    }
  }
  await visit(
    '/',
    '/killing-zeus',
    '/ultra-myth',
    '/confidentiality',
    '/legalterms',
    '/nulle-part',
  );
  await visit(
    '/signup',
    '/resetPassword',
    '/changePassword?userId=1&verifyToken=x',
    '/verifyEmail',
    '/login',
  );
  await signIn(page, 'admin');
  await expect(page).toHaveURL(`${url}/`);
  await visit('/admin', '/board-games');
  expect(problems).toEqual([]);

  await page.getByRole('link', { name: 'Privacy policy' }).click();
  await expect(
    page.getByRole('heading', { name: 'Politique de confidentialité' }),
  ).toBeInViewport();
});

test('the portal follows the browser’s language, and remembers the switch', async ({
  newPage,
  serve,
}) => {
  const page = await newPage({ locale: 'fr-CA' });
  await page.goto((await serve()).url);
  await expect(page.getByText('Décembre 2023')).toBeVisible();
  await page.getByRole('button', { name: 'English' }).click();
  await page.reload();
  await expect(page.getByText('December 2023')).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
});
