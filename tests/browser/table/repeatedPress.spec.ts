import { resolve } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { openReplay } from '../../support/weight';
import { expect, test, watchSeat } from '../support/app';

test.use({ viewport: { width: 390, height: 716 }, hasTouch: true });

const TURN = resolve('fixtures/moments/terraforming/turn.json');

async function centreOf(target: Locator) {
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * Gives a way to press one spot twice. The page's animations, which time the pause, are stopped
 * and moved on by hand, so that a busy machine cannot turn a double tap into two taps.
 */
async function doublePresser(page: Page) {
  const devTools = await page.context().newCDPSession(page);
  const setRate = (playbackRate: number) =>
    devTools.send('Animation.setPlaybackRate', { playbackRate });
  return async ({ x, y }, { pause = 150, withMouse = false } = {}) => {
    const press = (stray: number) =>
      withMouse ? page.mouse.click(x + stray, y) : page.touchscreen.tap(x + stray, y);
    await setRate(0);
    await press(0);
    await page.waitForTimeout(pause);
    await page.evaluate((ms) => {
      for (const animation of document.getAnimations()) animation.currentTime = ms;
    }, pause);
    await press(6);
    await setRate(1);
    await page.waitForFunction(() => document.getAnimations().length === 0);
  };
}

test('the press that opens or closes a dialog does nothing more', async ({ page, serve }) => {
  const seat = watchSeat(page);
  await openReplay(page, await serve('--replay', TURN));
  const pressTwice = await doublePresser(page);
  const button = (name: string | RegExp) => page.getByRole('button', { name });
  const question = page.getByRole('dialog', { name: 'Confirmation' });
  const moves = () => seat.sent.filter(({ event }) => event === 'action');
  const plant = button(/^Planter/);

  /** A spot of the opener at which this answer will appear. */
  async function spotUnder(opener: Locator, answer: string) {
    const first = await opener.boundingBox();
    await opener.tap();
    const second = await button(answer).boundingBox();
    await page.keyboard.press('Escape');
    await page.waitForFunction(() => document.getAnimations().length === 0);
    const [top, bottom] = [
      Math.max(first.y, second.y),
      Math.min(first.y + first.height, second.y + second.height),
    ];
    expect(bottom - top, `${answer} comes up under the finger`).toBeGreaterThan(10);
    return { x: second.x + second.width / 2, y: (top + bottom) / 2 };
  }
  const spot = await spotUnder(plant, 'Oui');

  for (const how of [{ pause: 150 }, { pause: 400 }, { withMouse: true }]) {
    await test.step(`Oui, ${JSON.stringify(how)}`, async () => {
      await pressTwice(spot, how);
      await expect(button('Non')).toBeFocused();
      expect(moves()).toEqual([]);
      await page.keyboard.press('Escape');
    });
  }

  await test.step('the panel beneath an answer', async () => {
    await plant.press('Enter');
    await pressTwice({ x: 100, y: (await centreOf(button('Non'))).y });
    await expect(question).toBeHidden();
    await expect(plant).toBeVisible();
  });

  await test.step('the backdrop', async () => {
    await pressTwice(await centreOf(button('Vous')));
    await expect(page.getByRole('dialog', { name: 'À cette table' })).toBeVisible();
  });

  await test.step('a dialog that replaces another', async () => {
    await pressTwice(await centreOf(button('Quitter la table')));
    await expect(button('Non')).toBeFocused();
    await page.keyboard.press('Escape');
  });

  await test.step('a held key', async () => {
    await plant.focus();
    await page.keyboard.down('Enter');
    await expect(button('Non')).toBeFocused();
    await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    await expect(button('Non')).toBeFocused();
    await page.keyboard.down('Enter');
    await expect(plant).toBeFocused();
    await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    await expect(plant).toBeFocused();
    await expect(question).toBeHidden();
  });

  await test.step('a script that answers at once, on the same spot', async () => {
    const oui = await spotUnder(plant, 'Oui');
    await page.touchscreen.tap(oui.x, oui.y);
    await button('Oui').tap();
    await expect.poll(moves).toHaveLength(1);
  });
});
