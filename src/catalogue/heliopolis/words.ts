import type { Id } from '../../protocol/action';
import type { Text } from '../language/text';
import { type Goods, listGoods } from './goods';
import type { messages } from './messages/fr';

export type Words = Text<typeof messages>;

/** A card that the catalogue lacks goes by its id. */
export function cardName(t: Words, id: Id): string {
  return t.find(`card.${id}`) ?? String(id);
}

export function cardNames(t: Words, ids: readonly Id[]): string {
  return t.and(ids.map((id) => cardName(t, id)));
}

/** "2 bois et 1 fer". */
export function describeGoods(t: Words, goods: Goods): string {
  const amounts = listGoods(goods).map(([good, count]) => t(`amount.${good}`, { count }));
  return t.and(amounts) || t('nothing');
}
