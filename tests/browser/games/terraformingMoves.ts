import type { Page } from '@playwright/test';
import { readName } from '../../../src/catalogue/common/names';
import { createPhrasebook } from '../../../src/catalogue/language/phrasebook';
import { TERMS } from '../../../src/catalogue/terraforming/terms';
import { cardName, titleOf } from '../../../src/catalogue/terraforming/words';
import { kindOf } from '../../../src/protocol/action';
import { wordsOf } from '../support/words';

const MENU = { ActionChauffer: 'menu.heat', ActionPlanter: 'menu.plant', ActionPass: 'menu.pass' };
const CARD_VERBS = ['choose', 'play', 'activate', 'take', 'add', 'remove', 'copy', 'discard'];

export const startOf = (words: string) => new RegExp(`^${words}`);

/** Works Terraforming's panels until they ask to confirm `action`. Payments keep the proposed mix. */
export async function enterTerraformingMove(page: Page, phase: string, action) {
  const [t, table, common] = await Promise.all(
    ['terraforming', 'table', 'common'].map((name) => wordsOf(page, name)),
  );
  const cardVerb = new RegExp(
    `^(${CARD_VERBS.map((verb) => t(`do.${verb}`)).join('|')})( \\d+ M€)?$`,
  );
  const panel = page.getByRole('tabpanel', { name: table('play') });
  const button = (name: string | RegExp) => panel.getByRole('button', { name, exact: true });
  // Waiting for each transition to end would double the length of a game.
  const push = (name: string | RegExp) =>
    button(name).and(panel.locator(':enabled')).first().dispatchEvent('click');
  const show = (id) => push(t('cards.see', { card: cardName(t, id) }));
  async function pickCard(id) {
    await button(cardVerb).waitFor();
    if (await button(startOf(t('cards.see', { card: '' }))).count()) await show(id);
    await push(cardVerb);
  }
  async function pickCards(ids, verb: string) {
    for (const id of ids) {
      await show(id);
      await push(t('do.choose'));
    }
    await push(verb);
  }

  const kind = kindOf(action);
  if (kind in MENU) return push(startOf(t(MENU[kind])));
  if (kind === 'ActionCard' || kind === 'ActionActivateCard') {
    const entry = startOf(t(kind === 'ActionCard' ? 'menu.play' : 'menu.actions'));
    await button(entry).or(button(cardVerb)).waitFor();
    if (await button(entry).count()) await push(entry);
    return pickCard(action.cardId);
  }
  if (action.actionNames) {
    await push(startOf(t('menu.projects')));
    return push(t('projects.play', { name: titleOf(t, action.actionNames) }));
  }
  if (kind === 'ActionObjectif' || kind === 'ActionRecompense') {
    const [tab, verb] = action.objectives
      ? ['goals.milestonesTab', 'do.claim']
      : ['goals.awardsTab', 'do.fund'];
    await push(startOf(t('menu.goals')));
    await panel.getByRole('tab', { name: t(tab) }).click();
    return push(startOf(`${t(verb)} ${titleOf(t, action.objectives ?? action.recompenses)}`));
  }
  if (action.keptCardIds) return pickCards(action.keptCardIds, t('do.confirm'));
  if (action.preludes ?? action.cardKept)
    return pickCards(action.preludes ?? action.cardKept, t('do.keep'));
  if (action.rowNumber) {
    await push(action.rowNumber);
    await push(action.columnNumber);
    return push(t('do.confirm'));
  }
  if (action.parameter) return push(startOf(t(`scale.${action.parameter}`)));
  if (phase === 'COST_REDUCTION') return push(t('do.confirm'));
  if (phase === 'REDUCE_ANY') {
    if (!action.victimName) return push(t('attack.nobody'));
    await push(startOf(readName(common, action.victimName)));
    return push(t('do.confirm'));
  }
  if (kind === 'ActionChoice') {
    const { phrases } = await import(
      `../../../src/catalogue/terraforming/messages/${t.language}.ts`
    );
    const label = createPhrasebook(phrases, t, TERMS).text(action.phrases.description);
    return panel.getByText(label, { exact: true }).first().click();
  }
  if (kind === 'ActionExchange') return push(t('do.exchange'));
  if (phase === 'NAVETTE_TITAN' || phase === 'BACTERIES_SULFO_OXYDANTES')
    return push(startOf(t('do.add')));
  if (phase === 'CONSULT_DECK') return push(action.cost ? startOf(t('do.buy')) : t('do.discard'));
  if (kind === 'ActionDiscardNothing') return push(t('cards.none'));
  return pickCard(action.cardId ?? action.draftedCardId ?? action.preludeId ?? action.corpoName);
}
