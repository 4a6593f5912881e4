import { resolve } from 'node:path';
import type { Page } from '@playwright/test';
import { expect, openSignedIn, test, watchSeat } from '../support/app';
import { actionsIn } from '../support/gameJourney';
import { tableOf, WIDE } from '../support/wideJourney';

test.use(WIDE);

async function openAt(page: Page, serve, moment: string) {
  const simulator = await serve('--replay', resolve(`fixtures/moments/heliopolis/${moment}.json`));
  const seat = watchSeat(page);
  await openSignedIn(page, /Replay table: (\S+)/.exec(simulator.output())[1], 'joueur1');
  return seat;
}

const piece = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
const confirmation = (page: Page) => page.getByRole('dialog', { name: 'Confirmation' });

async function expectBeside(page: Page, name: string) {
  await expect
    .poll(async () => {
      const a = await confirmation(page).boundingBox();
      const b = await piece(page, name).boundingBox();
      const apart = (start, size) =>
        Math.max(a[start] - b[start] - b[size], b[start] - a[start] - a[size]);
      const gap = Math.max(apart('x', 'width'), apart('y', 'height'));
      return gap > 0 && gap < 30;
    })
    .toBe(true);
}

test('the keyboard goes from piece to piece, Escape is Non and Enter is Oui', async ({
  page,
  serve,
}) => {
  const seat = await openAt(page, serve, 'main');
  await expect(tableOf(page)).toBeFocused();
  await page.keyboard.press('ArrowDown');
  await expect(piece(page, 'Case 29')).toBeFocused();
  await page.keyboard.press('ArrowRight');
  await expect(page.locator(':focus').getByRole('img', { name: 'Case 28' })).toBeVisible();
  await expect(page.getByRole('tooltip')).toContainText('Marché');
  await page.keyboard.press('ArrowLeft');

  await page.keyboard.press('Enter');
  await expect(confirmation(page)).toContainText('2 cases');
  await page.keyboard.press('Escape');
  await expect(confirmation(page)).toHaveCount(0);
  await expect(piece(page, 'Case 29')).toBeFocused();

  await page.keyboard.press('ArrowLeft');
  // A held key asks, and does not answer.
  await page.keyboard.down('Enter');
  await expect(piece(page, 'Oui')).toBeFocused();
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await expect(confirmation(page)).toContainText('3 cases');
  await page.keyboard.press('Enter');
  await expect.poll(() => actionsIn(seat.sent)).toMatchObject([{ nbCases: 3 }]);
});

test('the confirmation stands beside its piece at any size, and another piece replaces it', async ({
  page,
  serve,
}) => {
  const seat = await openAt(page, serve, 'main');
  await piece(page, 'Case 30').dblclick();
  await expectBeside(page, 'Case 30');
  await piece(page, 'Scribe').click();
  await expect(confirmation(page)).toContainText('Scribe');
  await expectBeside(page, 'Scribe');
  await page.setViewportSize({ width: 2560, height: 1440 });
  await expectBeside(page, 'Scribe');
  await page.getByRole('heading', { name: /^Tour/ }).click();
  await expect(confirmation(page)).toHaveCount(0);
  expect(actionsIn(seat.sent)).toEqual([]);
});

test('a selection and its confirmation outlive a change of layout', async ({ page, serve }) => {
  const seat = await openAt(page, serve, 'market');
  await piece(page, 'Caravane').click();
  await page.setViewportSize({ width: 390, height: 844 });
  await expect(tableOf(page)).toHaveCount(0);
  await expect(piece(page, 'Caravane pour 2 or')).toHaveAttribute('aria-pressed', 'true');
  await piece(page, 'Scribe pour 3 or').click();
  await piece(page, /^Confirmer/).click();
  await page.setViewportSize(WIDE.viewport);
  await expect(tableOf(page).getByRole('button', { pressed: true })).toHaveCount(2);
  await confirmation(page).getByText('Caravane et Scribe').click();
  await page.keyboard.press('Enter');
  await expect.poll(() => actionsIn(seat.sent)).toMatchObject([{ cardsIndex: [2, 3] }]);
});

test('a key that changes the selection withdraws the question about it', async ({
  page,
  serve,
}) => {
  await openAt(page, serve, 'market');
  await piece(page, 'Caravane').click();
  await page.keyboard.press('Enter');
  await expect(piece(page, 'Oui')).toBeFocused();
  await piece(page, 'Scribe').press('Space');
  await expect(confirmation(page)).toHaveCount(0);
  await expect(piece(page, 'Acheter 2 cartes')).toBeEnabled();
});

test('on a tablet, either way up, a hold explains a piece and a tap chooses it', async ({
  newPage,
  serve,
}) => {
  const page = await newPage({ viewport: { width: 820, height: 1180 }, hasTouch: true });
  const seat = await openAt(page, serve, 'main');
  const { x, y } = await piece(page, 'Scribe').boundingBox();
  const screen = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) =>
    screen.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', [{ x: x + 20, y: y + 20 }]);
  await expect(
    page.getByRole('tooltip').getByRole('img', { name: /^Scribe, action/ }),
  ).toBeVisible();
  await touch('touchEnd', []);
  await expect(page.getByRole('tooltip')).toHaveCount(0);
  await expect(confirmation(page)).toHaveCount(0);

  await piece(page, 'Case 31').tap();
  await page.setViewportSize({ width: 1180, height: 820 });
  await expectBeside(page, 'Case 31');
  await piece(page, 'Oui').tap();
  await expect.poll(() => actionsIn(seat.sent)).toMatchObject([{ nbCases: 4 }]);
});

test('points, icons and the journal’s names explain themselves', async ({ page, serve }) => {
  await openAt(page, serve, 'main');
  const tooltip = page.getByRole('tooltip');
  await page.getByText('31 PV').hover();
  await expect(tooltip).toContainText('Rubis 8');
  const parts = await tooltip.getByRole('definition').allTextContents();
  expect(parts.reduce((total, part) => total + Number(part), 0)).toBe(31);
  await page.getByRole('list', { name: 'Symboles en main' }).getByLabel('Horus').hover();
  await expect(tooltip).toHaveText('Horus');
  await page.getByRole('group', { name: 'Journal' }).getByText('Pillard').first().hover();
  await expect(tooltip.getByRole('img', { name: /^Pillard, action/ })).toBeVisible();
});

test('a table whose code cannot be fetched leaves the phone’s panel', async ({ page, serve }) => {
  await page.route('**/assets/HeliopolisTable-*.js', (route) => route.abort());
  await openAt(page, serve, 'main');
  await page.getByRole('button', { name: /^Choisir : 2 cases/ }).click();
  await expect(confirmation(page)).toContainText('2 cases');
});
