import type { Page } from '@playwright/test';
import { isAllowed } from '../../../src/protocol/action';
import { cardUseOf, priceOf, subjectOf } from '../../../src/protocol/sevenWonders';
import { tableOf } from '../support/wideJourney';
import { wordsOf } from '../support/words';

const VERBS = {
  LEADER_CHOICE: 'keep.verb',
  PLAY_LEADER: 'turn.leader.verb',
  BURY_LEADER: 'bury.verb',
};

const startOf = (words: string) => new RegExp(`^${words}`);

/** The ways to pay for what `action` does, cheapest first. */
const waysLike = (actions, action) =>
  actions
    .filter((offer) => isAllowed(offer) && cardUseOf(offer) === cardUseOf(action))
    .filter((offer) => subjectOf(offer)?.idname === subjectOf(action)?.idname)
    .sort((a, b) => priceOf(a) - priceOf(b));

/** Works a panel as a player would, until it asks to confirm `action`. */
export async function enterSevenWondersMove(page: Page, phase: string, actions, action) {
  const [t, table, common] = await Promise.all(
    ['sevenWonders', 'table', 'common'].map((name) => wordsOf(page, name)),
  );
  const panel = page.getByRole('tabpanel', { name: table('play') });
  const press = (name: string | RegExp) => panel.getByRole('button', { name, exact: true }).click();

  if (phase === 'WONDER_FACE_CHOICE') {
    await press(startOf(t('face', { face: action.face })));
    return press(t('faces.select'));
  }
  if (phase === 'REMOVE_GOLD') {
    const coins = t('coins', { count: action.gold });
    await press(startOf(action.gold > 0 ? t('loss.pay', { coins }) : t('loss.payNothing')));
    return press(t('loss.confirm'));
  }
  const id = subjectOf(action)?.idname;
  if (id === undefined) return press(t('pass'));

  const cards = [...new Set(actions.map((offer) => subjectOf(offer)?.idname))];
  for (let step = 0; step < cards.indexOf(id); step++) await press(common('carousel.next'));
  const use = cardUseOf(action);
  if (use === 'discard') return press(startOf(t('turn.discard', { coins: () => '' })));
  if (use === 'stage') await panel.getByRole('tab', { name: t('turn.wonder') }).click();

  const ways = waysLike(actions, action);
  if (ways.length > 1)
    await panel
      .getByRole('group', { name: t('pay.title') })
      .getByRole('button')
      .nth(ways.indexOf(action))
      .click();
  return press(t((use === 'play' && VERBS[phase]) || 'build'));
}

/** Clicks the pieces of the French wide table, until it asks to confirm `action`. */
export async function enterOnTable(page: Page, phase: string, actions, action) {
  const table = tableOf(page);
  const press = (name: RegExp) => table.getByRole('button', { name }).click();

  if (phase === 'WONDER_FACE_CHOICE') return press(startOf(`Face ${action.face}`));
  if (phase === 'REMOVE_GOLD')
    return press(startOf(action.gold > 0 ? `Payer ${action.gold}\\s` : 'Ne rien payer'));
  const card = subjectOf(action);
  if (!card) return press(/^Passer$/);

  await press(startOf(`${card.name}, `));
  if (phase !== 'MAIN_TURN' && phase !== 'PLAY_LEADER') return;
  const ways = waysLike(actions, action);
  const use = cardUseOf(action);
  if (ways.length > 1)
    await table
      .getByRole('group', {
        name: use === 'stage' ? 'Paiement de l’étage' : 'Paiement',
        exact: true,
      })
      .getByRole('button')
      .nth(ways.indexOf(action))
      .click();
  const verb = { play: '(Construire|Recruter)', stage: 'Étage \\d', discard: 'Défausser' }[use];
  return press(startOf(`${verb} : ${card.name}`));
}
