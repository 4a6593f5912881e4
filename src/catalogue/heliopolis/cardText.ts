import type { ActionCard, BuildingCard, CardFacts, Errand } from './cards';
import { LONGEST_RIDE, THEFT_SIZE } from './figures';
import { describeGoods, type Words } from './words';

export function errandText(t: Words, errand: Errand): string {
  if (errand === 'THEFT_STATE') return t(`errand.${errand}`, { count: THEFT_SIZE });
  if (errand === 'HORSE_BACK_RIDING_STATE') return t(`errand.${errand}`, { count: LONGEST_RIDE });
  return t(`errand.${errand}`);
}

function actionText(t: Words, { cost, gain, opens }: ActionCard): string {
  return [
    cost && t('effect.pay', { goods: describeGoods(t, cost) }),
    gain && t('effect.gain', { goods: describeGoods(t, gain) }),
    opens && errandText(t, opens),
  ]
    .filter(Boolean)
    .join(' ');
}

function buildingText(t: Words, { income, bonus }: BuildingCard): string {
  if (income)
    return t('effect.income', {
      square: t(`case.${income.at}`),
      goods: describeGoods(t, income.gain),
    });
  return bonus ? t(`bonus.${bonus.per}`, { every: bonus.every }) : t('effect.none');
}

/** What a card does, written from its data. */
export function cardText(t: Words, card: CardFacts): string {
  return card.kind === 'action' ? actionText(t, card) : buildingText(t, card);
}
