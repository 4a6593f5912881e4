import { createRandom } from '../../../simulator/engine/random';
import { bot } from '../../../simulator/games/terraforming/bot/bot';
import { expect, playThroughScreens, test } from '../support/app';
import { hostTable, startGame } from '../support/gameJourney';
import { playOnTable, tableOf, WIDE } from '../support/wideJourney';
import { enterOnTable } from './terraformingTableMoves';

test.use(WIDE);

async function sitDown(page, url: string) {
  const seat = await hostTable(page, url, 'Terraforming', 4);
  await startGame(page);
  const random = createRandom('table');
  const enter = (state, actions) =>
    enterOnTable(page, state, actions, bot(state, seat.userId, random));
  return { seat, enter };
}

test('a whole game of Terraforming on the wide table', async ({ page, serve }) => {
  test.slow();
  const { seat, enter } = await sitDown(page, (await serve()).url);
  expect([...(await playOnTable(page, seat, enter))]).toEqual(
    expect.arrayContaining([
      'CORPO_CHOICE',
      'PRELUDE',
      'END_DRAFT',
      'DRAFT',
      'MAIN',
      'ACTION_PLACE_TILE',
    ]),
  );
});

test('cards picked on the table are still picked on a phone, and back', async ({ page, serve }) => {
  const { seat, enter } = await sitDown(page, (await serve()).url);
  await playThroughScreens(page, seat, enter, 2);
  const cards = tableOf(page).getByRole('region', { name: 'Votre décision' }).getByRole('button');
  await expect(cards).toHaveCount(10);
  await cards.nth(3).click();

  await page.setViewportSize({ width: 390, height: 844 });
  await expect(page.getByRole('button', { name: /, choisie$/ })).toHaveCount(1);
  await page.getByRole('button', { name: 'Choisir', exact: true }).click();

  await page.setViewportSize(WIDE.viewport);
  await expect(cards.nth(0)).toHaveAttribute('aria-pressed', 'true');
  await expect(cards.nth(3)).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByRole('button', { name: 'Acheter 2 cartes' })).toBeVisible();
});
