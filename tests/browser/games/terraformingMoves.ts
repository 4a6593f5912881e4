import type { Page } from '@playwright/test';
import { cardName } from '../../../src/catalogue/terraforming/cards';
import { titleOf } from '../../../src/catalogue/terraforming/figures';
import { kindOf } from '../../../src/protocol/action';

const MENU = { ActionChauffer: /^Chauffer/, ActionPlanter: /^Planter/, ActionPass: /^Passer/ };
const CARD_VERBS = /^(Choisir|Jouer|Activer|Prendre|Ajouter|Retirer|Copier|Défausser)( \d+ M€)?$/;

/** Works Terraforming's panels until they ask to confirm `action`. Payments keep the proposed mix. */
export async function enterTerraformingMove(page: Page, phase: string, action) {
  const panel = page.getByRole('tabpanel', { name: 'JOUER' });
  const button = (name: string | RegExp) => panel.getByRole('button', { name, exact: true });
  // Waiting for each transition to end would double the length of a game.
  const push = (name: string | RegExp) =>
    button(name).and(panel.locator(':enabled')).first().dispatchEvent('click');
  const show = (id) => push(`Voir ${cardName(id)}`);
  async function pickCard(id) {
    await button(CARD_VERBS).waitFor();
    if (await button(/^Voir/).count()) await show(id);
    await push(CARD_VERBS);
  }
  async function pickCards(ids, verb: string) {
    for (const id of ids) {
      await show(id);
      await push('Choisir');
    }
    await push(verb);
  }

  const kind = kindOf(action);
  if (kind in MENU) return push(MENU[kind]);
  if (kind === 'ActionCard' || kind === 'ActionActivateCard') {
    const entry = kind === 'ActionCard' ? /^Jouer une carte/ : /^Actions/;
    await button(entry).or(button(CARD_VERBS)).waitFor();
    if (await button(entry).count()) await push(entry);
    return pickCard(action.cardId);
  }
  if (action.actionNames) {
    await push(/^Projets/);
    return push(`Jouer ${titleOf(action.actionNames)}`);
  }
  if (kind === 'ActionObjectif' || kind === 'ActionRecompense') {
    await push(/^Obj\/Rec/);
    await panel.getByRole('tab', { name: action.objectives ? 'OBJ' : 'REC' }).click();
    return push(new RegExp(`^(Jouer|Ouvrir) ${titleOf(action.objectives ?? action.recompenses)}`));
  }
  if (action.keptCardIds) return pickCards(action.keptCardIds, 'Valider');
  if (action.preludes ?? action.cardKept)
    return pickCards(action.preludes ?? action.cardKept, 'Garder');
  if (action.rowNumber) {
    await push(action.rowNumber);
    await push(action.columnNumber);
    return push('Valider');
  }
  if (phase === 'COST_REDUCTION') return push('Valider');
  if (phase === 'REDUCE_ANY') {
    if (!action.victimName) return push('Personne');
    await push(new RegExp(`^${action.victimName}`));
    return push('Valider');
  }
  if (kind === 'ActionChoice')
    return panel.getByText(action.description, { exact: true }).first().click();
  if (kind === 'ActionExchange') return push('Échanger');
  if (phase === 'NAVETTE_TITAN' || phase === 'BACTERIES_SULFO_OXYDANTES') return push(/^Ajouter/);
  if (phase === 'CONSULT_DECK') return push(action.cost ? /^Acheter/ : 'Défausser');
  if (kind === 'ActionDiscardNothing') return push('Aucune');
  return pickCard(action.cardId ?? action.draftedCardId ?? action.preludeId ?? action.corpoName);
}
