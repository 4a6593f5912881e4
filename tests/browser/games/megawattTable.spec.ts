import { resolve } from 'node:path';
import type { Page } from '@playwright/test';
import { bot } from '../../../simulator/games/megawatt/bot';
import { cityName } from '../../../src/catalogue/megawatt/france';
import { kindOf } from '../../../src/protocol/action';
import { auctionedPlant, FUELS, purchasedFuel } from '../../../src/protocol/megawatt';
import { openReplay } from '../../support/weight';
import { expect, test } from '../support/app';
import { hostTable, startGame, takePlaceAndColour } from '../support/gameJourney';
import { playOnTable, tableOf, WIDE } from '../support/wideJourney';
import { wordsOf } from '../support/words';

test.use(WIDE);

const moment = (name: string) => resolve(`fixtures/moments/megawatt/${name}.json`);
const piece = (page: Page, name: string | RegExp) => tableOf(page).getByRole('button', { name });

/** Clicks pieces until the table asks to confirm `action`. */
async function enterOnTable(page: Page, phase: string, action, offers) {
  const t = await wordsOf(page, 'megawatt');
  const press = (name: string | RegExp) => piece(page, name).click();
  const kind = kindOf(action);
  if (kind === 'ActionAuctionFold') return press('Se retirer');
  if (kind === 'ActionAuctionPass') return press('Passer');
  if (phase === 'AUCTION') {
    const plant = auctionedPlant(action);
    await press(`Centrale ${plant},`);
    const hasRange = offers.filter((offer) => auctionedPlant(offer) === plant).length > 1;
    return kind === 'NewAuctionAction' && hasRange ? page.keyboard.press('Enter') : undefined;
  }
  if (phase === 'REMOVE_PLANT') return press(`Centrale ${action.powerPlantPrice},`);
  if (phase === 'BUY_HOUSE')
    return press(
      action.cities.length > 0 ? new RegExp(`^${cityName(action.cities[0])},`) : 'Terminer',
    );
  if (phase === 'CONSUMPTION') return press(/^Produire/);
  for (const fuel of FUELS) {
    for (let count = 0; count < purchasedFuel(action)[fuel]; count++)
      await press(`${t(`fuel.${fuel}`)} : en prendre un`);
  }
  return press(/^(Acheter|Ne rien acheter)/);
}

test('a whole game of Megawatt on the wide table', async ({ page, serve }) => {
  const { url } = await serve();
  const seat = await hostTable(page, url, 'Megawatt', 3);
  await takePlaceAndColour(page, 'Place B', 'cyan');
  await startGame(page);

  const phases = await playOnTable(page, seat, (state, offers) =>
    enterOnTable(page, state.state, bot(state, seat.userId), offers),
  );

  expect(phases.size).toBe(5);
});

test('a basket goes from the table to a phone, and back', async ({ page, serve }) => {
  await page.setViewportSize({ width: 390, height: 716 });
  await openReplay(page, await serve('--replay', moment('fuel')));
  await page.setViewportSize(WIDE.viewport);
  await piece(page, 'Charbon à 3').click();
  await page.setViewportSize({ width: 390, height: 716 });
  await expect(page.getByRole('group', { name: 'Charbon' }).getByRole('status')).toHaveText('3');
  await page.getByRole('button', { name: 'Déchets : plus' }).click();
  await page.setViewportSize(WIDE.viewport);
  await expect(piece(page, /^Acheter/)).toHaveText(/10/);
  await expect(piece(page, 'Déchets à 3')).toHaveAttribute('aria-pressed', 'true');
});

test('the map of a scaled table is zoomed and dragged, and a drag builds nothing', async ({
  page,
  serve,
}) => {
  await page.setViewportSize({ width: 390, height: 716 });
  await openReplay(page, await serve('--replay', moment('house')));
  await page.setViewportSize({ width: 1920, height: 1200 });
  const city = piece(page, /^Dijon,/);
  const centre = async () => {
    const { x, y, width, height } = await city.locator('circle').first().boundingBox();
    return { x: x + width / 2, y: y + height / 2, width };
  };
  const whole = await centre();
  await piece(page, 'Agrandir').click();
  await expect.poll(async () => (await centre()).width).toBeGreaterThan(whole.width * 1.4);

  const { x, y } = await centre();
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x - 90, y + 60, { steps: 4 });
  await page.mouse.up();
  expect(await centre()).toMatchObject({
    x: expect.closeTo(x - 90, -1),
    y: expect.closeTo(y + 60, -1),
  });
  await expect(page.getByRole('dialog')).toBeHidden();

  await city.click();
  await expect(page.getByRole('dialog')).toContainText('Construire à Dijon');
});
