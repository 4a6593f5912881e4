import type { Page } from '@playwright/test';
import { only } from '../../../src/catalogue/moves';
import { readMove, readOffers } from '../../../src/catalogue/terraforming/moves';
import { tableOf } from '../support/wideJourney';

/** Clicks the table's pieces until it asks to confirm `action`. Quantities keep their proposal. */
export async function enterOnTable(page: Page, state, actions, action) {
  const table = tableOf(page);
  const desk = table.getByRole('region', { name: 'Votre décision' });
  const button = (name: string | RegExp) =>
    table.getByRole('button', { name, exact: true }).click();
  // Of a card that its neighbour overlaps, the left shows.
  const spot = (name: string, within = table) =>
    within.locator(`[data-piece=lit][data-spot~="${name}"]`).click({ position: { x: 20, y: 16 } });
  const finish = () => table.locator('[data-main]').click();

  const move = readMove(state.state, action);
  const offers = readOffers(state.state, actions);
  switch (move.kind) {
    case 'pass':
      return button(/^(Passer|Finir le tour)$/);
    case 'spare':
      return button('Personne');
    case 'discardNothing':
      return button('Aucune');
    case 'discardSeen':
      return button('Défausser');
    case 'heat':
    case 'plant':
      return spot(`project:${move.kind}`);
    case 'project':
      return spot(`project:${move.project}`);
    case 'milestone':
      return spot(`goal:${move.milestone}`);
    case 'award':
    case 'freeAward':
      return spot(`goal:${move.award}`);
    case 'placeTile':
    case 'claimLand':
      return button(move.cell);
    case 'pay':
    case 'cancelPayment':
    case 'exchange':
      return finish();
    case 'sell':
    case 'buyCards':
    case 'keepPreludes':
    case 'keepSeen':
      if (move.kind === 'sell') await button('Vendre…');
      for (const card of move.cards) await spot(`card:${card}`);
      return move.kind === 'keepSeen' && move.cards.length === 1 ? undefined : finish();
    case 'reduce':
    case 'reduceCard':
      return desk.locator('[data-piece=lit]').first().click();
    case 'branch':
    case 'other':
      return desk.getByRole('button', { name: action.description, exact: true }).first().click();
    default:
      if (only(offers, 'exchange').length > 0) return button(/^Ajouter/);
      return spot(`card:${move.card}`);
  }
}
