import type { Page } from '@playwright/test';
import { expect } from '../support/app';
import { canPlay, openAs, test } from '../support/startedTable';

/** What the notch, the corners and the home indicator take. */
const DEVICES = {
  upright: { width: 390, height: 844, insets: { top: 47, right: 0, bottom: 34, left: 0 } },
  sideways: { width: 844, height: 390, insets: { top: 0, right: 47, bottom: 21, left: 47 } },
  tablet: { width: 1180, height: 820, insets: { top: 24, right: 0, bottom: 20, left: 0 } },
};

/** Safari zooms in on a field with smaller text, and does not zoom out again. */
const LEAST_FIELD_TEXT = 16;

/** The controls and titles that no scroll brings out of the insets, and the fields that would zoom. */
function faultsOnPage({ insets, leastText }) {
  const within = [...document.querySelectorAll('[role=dialog]')].at(-1) ?? document.body;
  const faults = [];
  for (const element of within.querySelectorAll('a, button, input, select, h2')) {
    if (!element.checkVisibility() || element.closest('[inert]') || element.clientHeight < 2)
      continue;
    const name = element.outerHTML.slice(0, 160);
    element.scrollIntoView({ block: 'center', inline: 'center', behavior: 'instant' });
    const range = document.createRange();
    range.selectNodeContents(element);
    const box = (element.matches('h2') ? range : element).getBoundingClientRect();
    const room = {
      top: box.top,
      right: innerWidth - box.right,
      bottom: innerHeight - box.bottom,
      left: box.left,
    };
    const fits = box.height <= innerHeight - insets.top - insets.bottom;
    for (const [side, inset] of Object.entries<number>(insets))
      if (fits && inset > 0 && room[side] < inset - 1) faults.push(`in the ${side} inset: ${name}`);
    const isField = element.matches(
      'select, input:not([type=checkbox], [type=radio], [type=range])',
    );
    if (isField && parseFloat(getComputedStyle(element).fontSize) < leastText)
      faults.push(`zooms: ${name}`);
  }
  return faults;
}

for (const [device, { insets, ...viewport }] of Object.entries(DEVICES))
  test(`screens keep out of the safe-area insets, ${device}`, async ({
    newPage,
    serve,
    startTable,
  }) => {
    const { url } = await serve();
    const past = await startTable(url, { gamekey: 'heliopolis' });
    await past.playUntil(() => past.me.state.results);
    const { me, address, playUntil } = await startTable(url, { gamekey: 'terraforming' });
    const page: Page = await newPage({ viewport, hasTouch: true });
    const session = await page.context().newCDPSession(page);
    await session.send('Emulation.setSafeAreaInsetsOverride', { insets });
    const press = (name: string | RegExp) => page.getByRole('button', { name }).first().click();
    async function check(screen: string, landmark = page.getByRole('dialog')) {
      await landmark.first().waitFor();
      const faults = await page.evaluate(faultsOnPage, { insets, leastText: LEAST_FIELD_TEXT });
      expect.soft(faults, screen).toEqual([]);
    }

    await playUntil(() => canPlay(me) && me.state.state === 'MAIN');
    await openAs(page, me.user, address);
    await check('a turn', page.locator('button[data-control]:visible'));
    if (device !== 'tablet') {
      await page.getByRole('tab', { name: 'CONSULTER' }).click();
      await page.getByRole('tab', { name: /^Main/i }).click();
      await check('the hand', page.getByRole('combobox'));
      await page.getByRole('tab', { name: /^JOUER/ }).click();
    }
    for (const [button, landmark] of [
      ['Comment jouer', page.getByRole('dialog').getByRole('tabpanel')],
      [/^Discussion/, page.getByLabel('Votre message')],
      [/^(Vous|Menu)/, undefined],
    ] as const) {
      await press(button);
      await check(String(button), landmark);
      await page.keyboard.press('Escape');
    }

    for (const [path, landmark] of [
      [`/heliopolis/${past.gameId}/replay/seat`, page.getByRole('slider')],
      [`/heliopolis/${past.gameId}`, page.getByRole('table', { name: 'Classement' })],
      ['/board-games', page.getByRole('textbox')],
      ['/', page.getByRole('heading', { level: 1 })],
      ['/tuTUlu/enigMES', page.getByRole('combobox')],
      ['/learn/megawatt', page.getByRole('heading', { level: 1 })],
    ] as const) {
      await page.goto(url + path);
      await check(path, landmark);
    }
    await press('Start');
    await check('a guided game', page.locator('button[data-control]:visible'));
  });
