import type { Page } from '@playwright/test';
import { cardName } from '../../../src/catalogue/heliopolis/cards';
import { goodName } from '../../../src/catalogue/heliopolis/goods';
import { sideOf, SIDES } from '../../../src/catalogue/heliopolis/track';
import { kindOf } from '../../../src/protocol/action';

/** Works the panels of Heliopolis until they ask to confirm `action`. */
export async function enterHeliopolisMove(page: Page, action) {
  const panel = page.getByRole('tabpanel', { name: 'JOUER' });
  const button = (name: string | RegExp, pressed?: boolean) =>
    panel.getByRole('button', { name, pressed, exact: true });
  const push = (name: string | RegExp) => button(name).click();
  switch (kindOf(action)) {
    case 'ActionPass':
      return push('Passer');
    case 'ActionMove':
      return push(new RegExp(`^Choisir : ${action.nbCases} cases? · ${action.name}`));
    case 'ActionPlayActionCard':
      return push(`Jouer ${cardName(action.card.id)}`);
    case 'ActionPickFromRiver':
      return push(`Prendre ${cardName(action.cardId)}`);
    case 'ActionPlayBuildingCard':
      await push(`Choisir ${cardName(action.cardId)}`);
      return push('Construire');
    case 'ActionAddBarrack':
      await push(SIDES[sideOf(action.caseNumber)].name);
      await push(new RegExp(`^Case ${action.caseNumber} `));
      return push('Construire');
    case 'ActionSacrifice':
      for (const id of action.cardIds)
        await button(`Offrir ${cardName(id)}`, false)
          .first()
          .click();
      return push('Sacrifier');
    case 'ActionMarketBuy':
      for (const position of action.cardsIndex) await push(new RegExp(` pour ${position} or$`));
      return push(/^Confirmer/);
    case 'ActionMarketSell':
    case 'ActionStartSell':
      if (kindOf(action) === 'ActionMarketSell')
        await panel.getByRole('tab', { name: 'Vendre' }).click();
      for (const [material, count] of Object.entries(action.resourcesToSell)) {
        if (count > 0) await button(`${goodName(material)} : plus`).click({ clickCount: count });
      }
      return push(/^Vendre/);
    default:
      return push(`Choisir : ${action.name}`);
  }
}
