import type { Locator, Page } from '@playwright/test';
import { readOffers } from '../../../src/catalogue/throughTheAges/moves';
import { placeOf } from '../../../src/components/throughTheAges/table/choosable';
import { wordsOf } from '../support/words';

const controlIn = (area: Locator, id: string) => area.locator(`[data-control="${id}"]`);

async function pickCards(area: Locator, { board }, cardIds: string[]) {
  const hand = [...board.secrets.hand];
  for (const id of cardIds) {
    const place = hand.indexOf(id);
    hand[place] = undefined;
    await controlIn(area, `card:${place}`).click();
  }
}

/** Works the panel for a move, on whichever of its pages has the control. */
export async function enterMove(page: Page, state, { offerId, cardIds = [] }) {
  const t = await wordsOf(page, 'table');
  const panel = page.getByRole('tabpanel', { name: t('play') });
  await pickCards(panel, state, cardIds);
  const pages = [/^(Rangée|Row)/, /^Civilisation/, /^(Main|Hand)/];
  for (const name of state.state === 'ACTIONS' ? pages : []) {
    if (await controlIn(panel, offerId).isVisible()) break;
    await panel.getByRole('tab', { name }).click();
    await panel.getByRole('tabpanel', { name }).waitFor();
  }
  await controlIn(panel, offerId).click();
}

/** Presses a move's piece on the wide table, and then its line if the piece has several moves. */
export async function enterOnTable(page: Page, state, action) {
  const table = page.getByRole('main');
  await pickCards(table, state, action.cardIds ?? []);
  const own = controlIn(table, action.offerId).first();
  const [offer] = readOffers(state.state, [action]);
  if (!(await own.isVisible())) await controlIn(table, placeOf(offer)).first().click();
  await own.click();
}
