import { readFileSync } from 'node:fs';
import { expect, expectUsable, openSignedIn, signIn, test } from '../support/app';

const demo = JSON.parse(readFileSync('fixtures/hunt/hunt.json', 'utf8'));
const HUNT = '/tuTUlu/enigMES';

const button = (page, name: string) => page.getByRole('button', { name, exact: true });
const box = (page) => page.getByLabel('Votre réponse');

async function say(page, text: string) {
  await box(page).fill(text);
  await box(page).press('Enter');
}

async function enterAsOtter(page, url: string) {
  await openSignedIn(page, url + HUNT, 'joueur1');
  await page.getByRole('combobox').selectOption('Loutre');
  await page.getByLabel('Mot de passe').fill('surprise');
  await button(page, 'Entrer').click();
  await expect(box(page)).toBeVisible();
}

test('puzzles outlive a reload and a cut, and the guest stays with one account', async ({
  page,
  serve,
}) => {
  const { url } = await serve();
  const cut = () => page.route('**/anniv2025/**', (route) => route.abort());
  const mend = () => page.unroute('**/anniv2025/**');
  // Playwright may leave a request hanging if it starts just as the page's last route ends.
  await page.route('**/api/health', (route) => route.fallback());
  await enterAsOtter(page, url);

  await say(page, 'taquin');
  await page.locator('[aria-label^=Tuile][aria-disabled=false]').first().click();
  const board = await page.getByRole('group', { name: 'Taquin' }).ariaSnapshot();
  await page.reload();
  expect(await page.getByRole('group', { name: 'Taquin' }).ariaSnapshot()).toBe(board);
  await button(page, 'Retour').click();

  await say(page, 'einstein');
  const turn = async (seats: string, times: number) => {
    for (let press = 0; press < times; press++) await button(page, `Tourner ${seats}`).click();
  };
  await turn('1 2 5', 3);
  await turn('2 3', 2);
  await page.reload();
  await turn('2', 4);
  await cut();
  await turn('1 4', 4);
  await expect(page.getByText('l’enregistrement n’est pas confirmé')).toBeVisible();
  await expect(page.getByText('Bravo')).toBeHidden();
  await expectUsable(page);
  await page.reload();
  await expect(page.getByRole('alert')).toHaveText('Le serveur ne répond pas.');
  await mend();
  await expect(page.getByText(demo.einstein.reward)).toBeVisible();
  await button(page, 'Retour').click();

  await page.route('**/input', (route) => route.abort(), { times: 1 });
  await say(page, 'bougie');
  await expect(page.getByRole('alert')).toContainText('« bougie » n’est pas confirmée');
  await expect(box(page)).toHaveValue('bougie');
  await page.route('**/input', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await box(page).press('Enter');
  await expect(page.locator('[data-found=true]')).toContainText('bougie');
  await expect(box(page)).toHaveValue('');

  await page.route('**/classement', (route) => route.fulfill({ status: 500, body: 'En panne' }), {
    times: 1,
  });
  await say(page, 'classement');
  await expect(page.getByRole('alert')).toHaveText('En panne');
  await button(page, 'Réessayer').click();
  await expect(page.getByText('Loutre (vous)')).toBeVisible();

  await page.evaluate(() =>
    localStorage.setItem('tablee.signIn', '{"version":1,"token":"expired"}'),
  );
  await page.reload();
  await signIn(page, 'joueur2');
  await expect(page.getByRole('heading', { name: 'Première connexion' })).toBeVisible();
  await page.goto(`${url}/logout`);
  await expect(page).toHaveURL(`${url}/`);
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain('hunt');
});

test('with a server of the base protocol, pictures and videos come from assetsBase', async ({
  page,
  serve,
}) => {
  const { url } = await serve();
  const user = {
    username: 'Loutre',
    level1: { Gâteau: 'Miam' },
    level1Descriptions: ['Miam'],
    video: true,
    livre: true,
  };
  await page.route('**/config.json', (route) =>
    route.fulfill({ json: { assetsBase: '/art/', huntGuests: ['Loutre'] } }),
  );
  await page.route('**/anniv2025/**', (route) => route.fulfill({ status: 404 }));
  await page.route('**/anniv2025/login', (route) => route.fulfill({ json: { user } }));
  await page.route('**/art/**', (route) => route.fulfill({ path: 'public/icon-192.png' }));
  const pictures = () =>
    page.locator('main img').evaluateAll((all) => all.map((one) => one.getAttribute('src')));

  await enterAsOtter(page, url);
  expect(await pictures()).toEqual(['/art/hunt/backdrop.png', '/art/hunt/level1/gateau.png']);
  await expect(page.getByRole('link', { name: 'Bande-annonce' })).toHaveAttribute(
    'href',
    '/art/hunt/trailer.mp4',
  );
  await expect(page.getByRole('link', { name: 'Vidéo' })).toHaveAttribute(
    'href',
    '/art/hunt/video.mp4',
  );
  await button(page, 'Nouvel indice').click();
  await expect(page.getByRole('status')).toHaveText('1 / 13');
  expect(await pictures()).toEqual(['/art/hunt/clue/1.png']);
  await page.goto(`${url}/legalterms2`);
  await expect.poll(pictures).toEqual(['/art/hunt/piece/2.png']);
});
