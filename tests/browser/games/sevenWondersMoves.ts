import type { Page } from '@playwright/test';
import { isAllowed } from '../../../src/protocol/action';
import { cardUseOf, priceOf, subjectOf } from '../../../src/protocol/sevenWonders';

const VERBS = { LEADER_CHOICE: 'Choisir', PLAY_LEADER: 'Recruter', BURY_LEADER: 'Enterrer' };

/** Works a panel as a player would, until it asks to confirm `action`. */
export async function enterSevenWondersMove(page: Page, phase: string, actions, action) {
  const panel = page.getByRole('tabpanel', { name: 'JOUER' });
  const press = (name: string | RegExp) => panel.getByRole('button', { name, exact: true }).click();

  if (phase === 'WONDER_FACE_CHOICE') {
    await press(new RegExp(`^Face ${action.face}`));
    return press('Select');
  }
  if (phase === 'REMOVE_GOLD') {
    await press(action.gold > 0 ? new RegExp(`^Payer ${action.gold}`) : /^Ne rien payer/);
    return press('Valider');
  }
  const id = subjectOf(action)?.idname;
  if (id === undefined) return press('Passer');

  const cards = [...new Set(actions.map((offer) => subjectOf(offer)?.idname))];
  for (let step = 0; step < cards.indexOf(id); step++) await press('Suivant');
  const use = cardUseOf(action);
  if (use === 'discard') return press(/^Défausser/);
  if (use === 'stage') await panel.getByRole('tab', { name: 'Merveille' }).click();

  const ways = actions
    .filter(
      (offer) => isAllowed(offer) && cardUseOf(offer) === use && subjectOf(offer)?.idname === id,
    )
    .sort((a, b) => priceOf(a) - priceOf(b));
  if (ways.length > 1)
    await panel
      .getByRole('group', { name: 'Paiement' })
      .getByRole('button')
      .nth(ways.indexOf(action))
      .click();
  return press((use === 'play' && VERBS[phase]) || 'Construire');
}
