import { call, signIn as signInByApi } from '../../support/client';
import { expect, expectUsable, openSignedIn, test } from '../support/app';

test('the legal pages are French until a language is chosen, and the French one prevails', async ({
  page,
  serve,
}) => {
  const { url } = await serve();
  const article = page.getByRole('article');
  await page.goto(`${url}/legalterms`);
  await expect(article).toContainText('D’après le jeu d’Antoine Bauza.');
  await expect(article).toHaveAttribute('lang', 'fr');
  await expect(article).not.toContainText('prévaut');

  await article.getByRole('button', { name: 'English' }).click();
  await expect(article).toContainText('Based on the game by Antoine Bauza.');
  await expect(page).toHaveTitle('Legal notice · Tablée');
  await page.goto(`${url}/confidentiality`);
  await expect(article).toContainText('the French version prevails');
  await expect(article).toHaveAttribute('lang', 'en');
  await expectUsable(page);
});

test('mail follows the language of the sign-up, then a choice, even one that failed at first', async ({
  page,
  serve,
}) => {
  const { url } = await serve();
  const zoe = { email: 'zoe@tablee.example', username: 'Zoé', password: 'un secret' };
  const lastSubject = async () => (await call(url, 'GET', '/outbox')).body.mails[0]?.subject;
  await page.goto(`${url}/signup`);
  for (const [field, value] of Object.entries(zoe)) await page.getByLabel(field).fill(value);
  const signUp = page.waitForRequest('**/userinfo/signup');
  await page.getByRole('button', { name: 'Sign up' }).click();
  expect((await signUp).postDataJSON()).toEqual(zoe);
  await expect(page).toHaveURL(`${url}/`);
  expect(await lastSubject()).toBe('Tablée: verify your email');

  await page.route('**/userinfo/language', (route) => route.abort(), { times: 1 });
  const failed = page.waitForEvent('requestfailed', (request) => /language$/.test(request.url()));
  await page.getByRole('button', { name: 'Français' }).click();
  await failed;
  await expect(page.getByRole('alert')).toBeHidden();
  const account = await signInByApi(url, zoe.email, zoe.password);
  expect(account.language).toBe('en');

  await page.reload();
  await expect
    .poll(async () => (await call(url, 'GET', '/userinfo/me', account)).body.language)
    .toBe('fr');
  await call(url, 'POST', '/userinfo/resetPassword', { body: zoe });
  expect(await lastSubject()).toBe('Tablée : nouveau mot de passe');
});

test('history, statistics and the console follow the portal’s language', async ({
  page,
  serve,
}) => {
  const { url } = await serve();
  const cell = (name: string | RegExp) => page.getByRole('rowheader', { name }).first();
  await openSignedIn(page, `${url}/board-games/previous-game/terraforming/sample-1`, 'joueur1');
  await expect(cell(/Milestones/)).toBeVisible();
  await page.goto(`${url}/board-games/terraforming-mars/stats`);
  await expect(cell('Methane from Titan')).toBeVisible();
  await page.getByRole('button', { name: 'Français' }).click();
  await expect(cell('Méthane de Titan')).toBeVisible();

  await page.goto(`${url}/simulator`);
  await page.getByLabel('Exemple').selectOption('moments/megawatt/raise.json');
  await expect(page.getByRole('button', { name: 'Couper la connexion' }).first()).toBeVisible();
  await expect(page.getByRole('button', { name: 'Lire' })).toBeVisible();
});
