import type { Locator } from '@playwright/test';
import { DEMO_PASSWORD } from '../../../simulator/demo/accounts';
import { bot } from '../../../simulator/games/megawatt/bot';
import { enterMegawattMove } from '../games/megawattMoves';
import { expect, playThroughScreens, seedTables, test, watchSeat } from '../support/app';

const MOST_TABS = 80;

/** Brings the focus to a control with Tab or Shift+Tab. */
async function reach(target: Locator) {
  const control = await target.elementHandle();
  const nextKey = () =>
    control.evaluate((element) => {
      if (element === document.activeElement) return undefined;
      return element.compareDocumentPosition(document.activeElement) &
        Node.DOCUMENT_POSITION_FOLLOWING
        ? 'Shift+Tab'
        : 'Tab';
    });
  for (let presses = 0, key = await nextKey(); key; key = await nextKey()) {
    if (++presses > MOST_TABS) throw new Error(`the keyboard cannot reach ${target}`);
    await target.page().keyboard.press(key);
  }
}

async function press(target: Locator) {
  await reach(target);
  await target.page().keyboard.press('Enter');
}

async function type(field: Locator, text: string) {
  await reach(field);
  await field.page().keyboard.type(text);
}

test('a whole game is played by keyboard alone, from the login to the history', async ({
  page,
  serve,
}) => {
  const { url } = await serve();
  const button = (name: string | RegExp) => page.getByRole('button', { name });
  const seat = watchSeat(page);
  await seedTables(page);
  await page.goto(`${url}/board-games`);
  await type(page.getByLabel('Email or username'), 'joueur1');
  await type(page.getByLabel('Password'), DEMO_PASSWORD);
  await press(button('Login'));

  await press(button(/^Megawatt/));
  const seats = page.getByRole('group', { name: 'Players' }).getByRole('status');
  for (let shown = Number(await seats.textContent()); shown > 2; shown--)
    await press(button('fewer'));
  await expect(seats).toHaveText('2');
  await press(button('Create the table'));
  await press(button('Lancer la partie'));
  await expect(page.getByText('Aux enchères !')).toBeVisible();

  const enter = (state) => enterMegawattMove(page, state.state, bot(state, seat.userId), press);
  await playThroughScreens(page, seat, enter, Infinity, async () => {
    await expect(button('Non')).toBeFocused();
    await press(button('Oui'));
  });
  await expect(page.getByText('Partie terminée')).toBeVisible();
  await press(page.getByRole('link', { name: 'Retour aux tables' }));
  await expect(page.getByRole('region', { name: 'Previous games' })).toContainText('Megawatt');
});
