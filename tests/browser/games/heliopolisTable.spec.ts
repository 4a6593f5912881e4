import type { Page } from '@playwright/test';
import { createRandom } from '../../../simulator/engine/random';
import { bot } from '../../../simulator/games/heliopolis/bot/bot';
import { kindOf } from '../../../src/protocol/action';
import { expect, test } from '../support/app';
import { actionsIn, hostTable, startGame, takePlaceAndColour } from '../support/gameJourney';
import { playOnTable, tableOf, WIDE } from '../support/wideJourney';
import { wordsOf } from '../support/words';

test.use(WIDE);

async function clickPieces(page: Page, action) {
  const t = await wordsOf(page, 'heliopolis');
  const table = tableOf(page);
  const press = (name: string | RegExp, options?) =>
    table.getByRole('button', { name, disabled: false }).first().click(options);
  const pressIn = (list: string, card: string) =>
    table
      .getByRole('list', { name: list, exact: true })
      .getByRole('button', { name: new RegExp(`^${card},`), pressed: false })
      .first()
      .click();
  switch (kindOf(action)) {
    case 'ActionMove':
    case 'ActionAddBarrack':
      return press(`Case ${action.caseNumber} :`);
    case 'ActionPlayActionCard':
    case 'ActionPlayBuildingCard':
      return pressIn('Main', t(`card.${action.card?.id ?? action.cardId}`));
    case 'ActionPickFromRiver':
      return pressIn('Rivière', t(`card.${action.cardId}`));
    case 'ActionSacrifice':
      for (const id of action.cardIds) await pressIn('Main', t(`card.${id}`));
      return page.keyboard.press('Enter');
    case 'ActionMarketBuy':
      for (const position of action.cardsIndex)
        await table
          .getByRole('list', { name: 'Rivière' })
          .getByRole('button')
          .nth(position)
          .click();
      return press(/^Acheter/);
    case 'ActionMarketSell':
    case 'ActionStartSell':
      for (const [material, clickCount] of Object.entries(action.resourcesToSell))
        if (clickCount) await press(`${t(`good.${material}`)} : plus`, { clickCount });
      return press(/^Vendre/);
    default:
      return press(action.name);
  }
}

test('a whole game of Heliopolis on the wide table', async ({ page, serve }) => {
  const { url } = await serve();
  const seat = await hostTable(page, url, 'Heliopolis', 2);
  await takePlaceAndColour(page, 'Place 1', 'cyan');
  await startGame(page);

  const chosen = [];
  const random = createRandom('browser');
  const phases = await playOnTable(page, seat, (state) => {
    chosen.push(bot(state, seat.userId, random));
    return clickPieces(page, chosen.at(-1));
  });

  expect(actionsIn(seat.sent)).toMatchObject(
    chosen.map(({ offerId, cardsIndex }) => ({
      offerId,
      ...(cardsIndex && { cardsIndex: cardsIndex.toSorted() }),
    })),
  );
  expect(phases.size).toBeGreaterThanOrEqual(9);
});
