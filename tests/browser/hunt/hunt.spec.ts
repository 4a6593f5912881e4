import { readdirSync, readFileSync } from 'node:fs';
import {
  columnOf,
  EMPTY,
  isSolved,
  movable,
  rowOf,
  slide,
} from '../../../src/components/hunt/Taquin/tiles';
import { expect, expectUsable, signIn, test } from '../support/app';

const demo = JSON.parse(readFileSync('fixtures/hunt/hunt.json', 'utf8'));
const ARROWS = { 1: 'ArrowLeft', '-1': 'ArrowRight', 4: 'ArrowUp', '-4': 'ArrowDown' };

/** A beam search for the keys that solve a taquin. */
function keysToSolve(start) {
  const distance = (tiles) =>
    tiles.reduce(
      (sum, tile, place) =>
        sum + Math.abs(rowOf(tile) - rowOf(place)) + Math.abs(columnOf(tile) - columnOf(place)),
      0,
    );
  const seen = new Set();
  let beam = [{ tiles: start, keys: [] }];
  while (!isSolved(beam[0].tiles)) {
    beam = beam
      .flatMap(({ tiles, keys }) =>
        movable(tiles).map((place) => ({
          tiles: slide(tiles, place),
          keys: [...keys, ARROWS[place - tiles.indexOf(EMPTY)]],
        })),
      )
      .filter(({ tiles }) => !seen.has(tiles.join()) && seen.add(tiles.join()))
      .map((step) => ({ ...step, distance: distance(step.tiles) }))
      .sort((a, b) => a.distance - b.distance)
      .slice(0, 300);
  }
  return beam[0].keys;
}

test('a guest solves the demo hunt from first login to 100%, and leads the ranking', async ({
  page,
  serve,
}) => {
  const { url } = await serve();
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const box = page.getByLabel('Votre réponse');
  async function say(text: string) {
    await box.fill(text);
    await box.press('Enter');
  }
  const layers = page.getByRole('img', { name: /vos réponses/ }).locator('img');
  let found = 0;
  async function answer(...texts: string[]) {
    for (const text of texts) {
      await say(text);
      await expect(layers).toHaveCount(1 + ++found);
    }
  }
  async function expectPiece() {
    await expect(page.getByAltText('Pièce de puzzle')).not.toHaveJSProperty('naturalWidth', 0);
    await expectUsable(page);
  }
  await page.request.post(`${url}/api/anniv2025/login`, {
    data: { username: 'Abeille', password: 'surprise' },
  });
  // The taquin's shuffle is seeded by the time.
  await page.addInitScript(() => (Date.now = () => 1_752_451_200_000));

  await page.goto(`${url}/tuTUlu/enigMES`);
  await signIn(page, 'joueur1');
  await page.getByRole('combobox').selectOption('Loutre');
  await page.getByLabel('Mot de passe').fill('faux');
  await button('Entrer').click();
  await expect(page.getByRole('alert')).toHaveText('Invalide');
  await expectUsable(page);
  await page.getByLabel('Mot de passe').fill('surprise');
  await button('Entrer').click();

  await say('tarte');
  await expect(page.getByRole('alert')).toHaveText(demo.wrongAnswer);
  await expect(box).toHaveValue('');
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('surprise');
  await answer('GATEAU !', 'bougie');
  await expect(page.getByText('correct', { exact: true })).toBeVisible();
  await expect(page.getByRole('progressbar')).toBeHidden();
  await answer('ballon', 'cadeau', '42');
  await expect(page.getByText('Niveau 1 (terminé)')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Vidéo' })).toBeVisible();

  await say('Taquin');
  const tiles = page.getByRole('button', { name: /^Tuile/ });
  await expect(tiles).toHaveCount(15);
  await expectUsable(page);
  const board = Array(16).fill(EMPTY);
  for (const label of await tiles.evaluateAll((all) => all.map((tile) => tile.ariaLabel))) {
    const [tile, row, column] = label.match(/\d+/g).map((number) => number - 1);
    board[4 * row + column] = tile;
  }
  for (const key of keysToSolve(board)) await page.keyboard.press(key);
  await expect(page.getByText(demo.taquin.reward)).toBeVisible();
  await button('Retour').click();
  await answer('confettis', 'lune', 'piano', 'chat', 'clef');

  await button('Nouvel indice').click();
  await button('Suivant').click();
  await expect(page.getByRole('status')).toHaveText('2 / 13');
  await expectUsable(page);
  await button('Retour').click();
  await answer('constellation');
  await say('symétrie');
  await expect(page.getByRole('img', { name: /en miroir/ })).toBeVisible();
  await answer('lanterne');
  await expectUsable(page);

  await say('puzzle');
  await expectPiece();
  await page.goto(`${url}/legalterms2`);
  await expectPiece();
  await page.goto(`${url}/tuTUlu/enigMES`);
  await answer('papillon');

  await say('einstein');
  await expect(page.getByText(demo.einstein.paragraphs[1])).toBeVisible();
  await expectUsable(page);
  for (const [seats, times] of [
    ['1 2 5', 3],
    ['2 3', 2],
    ['2', 4],
    ['1 4', 4],
  ]) {
    for (let press = 0; press < times; press++) await button(`Tourner ${seats}`).click();
  }
  await expect(page.getByText(demo.einstein.reward)).toBeVisible();
  await button('Retour').click();
  await answer('hibou', "feu d'artifice");
  await expect(page.getByRole('progressbar')).toHaveAttribute('aria-valuenow', '100');

  await say('classement');
  await expect(page.locator('tbody tr')).toHaveText([/^1Loutre \(vous\)100\s%$/, /^2Abeille5\s%$/]);
  await expectUsable(page);
});

test('the built app holds none of the demo hunt', () => {
  const scripts = readdirSync('dist/app', { recursive: true }).filter((name) =>
    name.endsWith('.js'),
  );
  const code = scripts.map((name) => readFileSync(`dist/app/${name}`, 'utf8')).join('');
  expect(code.includes('Première connexion')).toBe(true);
  const secrets = [
    'confettis',
    'lanterne',
    'papillon',
    'hibou',
    demo.taquin.reward,
    demo.wrongAnswer,
  ];
  expect(secrets.filter((secret) => code.includes(secret))).toEqual([]);
});
