import type { Page } from '@playwright/test';
import { TERMS } from '../../../src/catalogue/heliopolis/terms';
import { sideOf, SIDES } from '../../../src/catalogue/heliopolis/track';
import { createPhrasebook } from '../../../src/catalogue/language/phrasebook';
import { kindOf } from '../../../src/protocol/action';
import { wordsOf } from '../support/words';

const startOf = (words: string) => new RegExp(`^${words}`);

/** The name of an offer, in the language of `t`. */
async function nameOf(t, action, players) {
  const { phrases } = await import(`../../../src/catalogue/heliopolis/messages/${t.language}.ts`);
  const phrase = t.language !== 'fr' && action.phrases.name;
  return phrase ? createPhrasebook(phrases, t, TERMS).text(phrase, players) : action.name;
}

/** Works the panels of Heliopolis until they ask to confirm `action`. */
export async function enterHeliopolisMove(page: Page, action, players = []) {
  const [t, table, common] = await Promise.all(
    ['heliopolis', 'table', 'common'].map((name) => wordsOf(page, name)),
  );
  const about = (key: string, id: string) => t(key, { card: t(`card.${id}`) });
  const priced = (key: string) => startOf(t(key, { amount: () => '' }));
  const panel = page.getByRole('tabpanel', { name: table('play') });
  const button = (name: string | RegExp, pressed?: boolean) =>
    panel.getByRole('button', { name, pressed, exact: true });
  const push = (name: string | RegExp) => button(name).click();
  switch (kindOf(action)) {
    case 'ActionPass':
      return push(t('pass'));
    case 'ActionMove': {
      const title = `${t('squares', { count: action.nbCases })} · ${await nameOf(t, action, players)}`;
      return push(startOf(t('row.choose', { title })));
    }
    case 'ActionPlayActionCard':
      return push(about('move.playCard', action.card.id));
    case 'ActionPickFromRiver':
      return push(about('pick.takeCard', action.cardId));
    case 'ActionPlayBuildingCard':
      await push(about('construction.choose', action.cardId));
      return push(t('build'));
    case 'ActionAddBarrack':
      await push(t(`side.${SIDES[sideOf(action.caseNumber)]}`));
      await push(startOf(`${t('barrack.square', { number: action.caseNumber })} `));
      return push(t('build'));
    case 'ActionSacrifice':
      for (const id of action.cardIds)
        await button(about('sacrifice.offerCard', id), false).first().click();
      return push(t('sacrifice.confirm'));
    case 'ActionMarketBuy':
      for (const position of action.cardsIndex)
        await push(new RegExp(`${t('buy.card', { card: '', gold: position })}$`));
      return push(priced('buy.confirm'));
    case 'ActionMarketSell':
    case 'ActionStartSell':
      if (kindOf(action) === 'ActionMarketSell')
        await panel.getByRole('tab', { name: t('market.sell') }).click();
      for (const [material, count] of Object.entries(action.resourcesToSell)) {
        const more = common('stepper.button', {
          label: t(`good.${material}`),
          direction: common('stepper.more'),
        });
        if (count > 0) await button(more).click({ clickCount: count });
      }
      return push(priced('sellFor'));
    default:
      return push(t('row.choose', { title: await nameOf(t, action, players) }));
  }
}
