import { resolve } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { openReplay } from '../../support/weight';
import { expect, test } from '../support/app';

test.use({
  viewport: { width: 390, height: 716 },
  contextOptions: { reducedMotion: 'no-preference' },
});

const TURN = resolve('fixtures/moments/terraforming/turn-huge-hand.json');

async function centreOf(target: Locator) {
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function fingerOn(page: Page) {
  const devTools = await page.context().newCDPSession(page);
  return (type: 'touchStart' | 'touchMove' | 'touchEnd', ...touchPoints) =>
    devTools.send('Input.dispatchTouchEvent', { type, touchPoints });
}

/** Opens the hand, whose carousel was drawn while hidden if it is opened a second time. */
async function openHand(page: Page, { swipes = true } = {}) {
  await page.getByRole('tab', { name: 'CONSULTER' }).click();
  const carousel = page.getByRole('tabpanel', { name: 'MAIN' }).locator('[aria-roledescription]');
  const viewport = carousel.getByRole('group', { name: 'Faire défiler' });
  const card = viewport.locator('[data-side="0"]');
  if (swipes) await expect(viewport.locator('> *')).toHaveAttribute('style', /translate/);
  const middle = await centreOf(viewport);
  async function expectCard(number: number) {
    await expect(carousel.getByText(new RegExp(`^${number} sur`))).toBeVisible();
    await expect.poll(async () => Math.abs((await centreOf(card)).x - middle.x)).toBeLessThan(1);
  }
  return { card, ...middle, stride: (await card.boundingBox()).width, expectCard };
}

test('a carousel follows the mouse, the wheel and the arrow keys', async ({ page, serve }) => {
  await openReplay(page, await serve('--replay', TURN));
  const { card, x, y, stride, expectCard } = await openHand(page);

  await test.step('a drag, which is not a click on the card', async () => {
    await page.mouse.move(x + 80, y);
    await page.mouse.down();
    await page.mouse.move(x + 80 - stride, y, { steps: 5 });
    await page.waitForTimeout(300);
    await page.mouse.up();
    await expectCard(2);
    await expect(page.getByRole('dialog')).toBeHidden();
  });

  await test.step('keys, but not those of an enlarged card', async () => {
    await card.getByRole('button').click();
    await expect(page.getByRole('button', { name: 'Fermer' })).toBeFocused();
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('Escape');
    await expectCard(2);
    for (const [key, number] of [
      ['ArrowRight', 3],
      ['ArrowRight', 4],
      ['ArrowLeft', 3],
    ] as const) {
      await page.keyboard.press(key);
      await expectCard(number);
    }
  });

  await test.step('it keeps its card while hidden', async () => {
    await page.getByRole('tab', { name: 'JOUER' }).click();
    await openHand(page);
    await expectCard(3);
  });

  await test.step('the wheel', async () => {
    await page.mouse.move(x, y);
    await page.mouse.wheel(-stride, 0);
    await expectCard(2);
  });
});

test('a carousel whose gestures cannot be fetched still turns by its arrows', async ({
  page,
  serve,
}) => {
  await page.route('**/assets/Swiping-*', (route) => route.abort());
  await openReplay(page, await serve('--replay', TURN));
  const { expectCard } = await openHand(page, { swipes: false });
  for (const number of [2, 3]) {
    await page.getByRole('button', { name: 'Suivant' }).click();
    await expectCard(number);
  }
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true, isMobile: true });

  test('a carousel follows a swipe', async ({ page, serve }) => {
    await openReplay(page, await serve('--replay', TURN));
    const { x, y, stride, expectCard } = await openHand(page);
    const touch = await fingerOn(page);
    await touch('touchStart', { x: x + 80, y });
    for (const part of [0.25, 0.5, 0.75, 1])
      await touch('touchMove', { x: x + 80 - stride * part, y });
    await page.waitForTimeout(300);
    await touch('touchEnd');
    await expectCard(2);
  });

  test('a map scrolls with the page until it is pinched, and is then dragged', async ({
    page,
    serve,
  }) => {
    await openReplay(
      page,
      await serve('--replay', resolve('fixtures/moments/megawatt/house.json')),
    );
    const panel = page.getByRole('group', { name: 'Reliez des villes' });
    const map = panel.getByRole('img', { name: /^Carte de France/ });
    const scrolled = () => panel.evaluate(({ scrollTop }) => scrollTop);
    const whole = await map.boundingBox();
    const { x, y } = await centreOf(map);
    const touch = await fingerOn(page);
    async function slide(fingersAt: (step: number) => object[]) {
      await touch('touchStart', ...fingersAt(0));
      for (let step = 1; step <= 10; step++) await touch('touchMove', ...fingersAt(step));
      await page.waitForTimeout(300);
      await touch('touchEnd');
    }

    const gestures = page.waitForResponse(/\/zoom-.*\.js/);
    await slide((step) => [{ x, y: y - 8 * step }]);
    await gestures;
    expect(await scrolled()).toBeGreaterThan(40);
    await panel.evaluate((element) => element.scrollTo(0, 0));

    await slide((step) => [-1, 1].map((side, id) => ({ id, x: x + side * (30 + 6 * step), y })));
    const zoomed = await map.boundingBox();
    expect(zoomed.width).toBeGreaterThan(whole.width * 1.8);
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);

    await slide((step) => [{ x, y: y - 8 * step }]);
    expect((await map.boundingBox()).y).toBeCloseTo(zoomed.y - 80, -1);
    expect(await scrolled()).toBe(0);
    await expect(page.getByRole('button', { name: /^Construire/ })).toBeDisabled();

    await touch('touchStart', await centreOf(map.locator('[data-spot^="house:grenoble"]')));
    await touch('touchEnd');
    await expect(page.getByRole('button', { name: /^Construire 22/ })).toBeEnabled();
  });

  test('a button sinks under the finger', async ({ page, serve }) => {
    await openReplay(
      page,
      await serve('--replay', resolve('fixtures/moments/megawatt/raise.json')),
    );
    const touch = await fingerOn(page);
    const button = page.getByRole('button', { name: 'MAX' });
    await expect(button).toHaveCSS('transition-duration', '0.08s, 0.08s');
    await touch('touchStart', await centreOf(button));
    await expect(button).toHaveCSS('translate', '0px 3px');
    await touch('touchEnd');
    await expect(button).toHaveCSS('translate', 'none');
  });
});

test('any other button dims while it is pressed', async ({ page, serve }) => {
  await openReplay(page, await serve('--replay', TURN));
  const tab = page.getByRole('tab', { name: 'JOUER' });
  await tab.hover();
  await page.mouse.down();
  await expect(tab).toHaveCSS('opacity', '0.75');
});
