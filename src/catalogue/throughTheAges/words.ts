import type { Goods } from '../../protocol/throughTheAges';
import type { Text } from '../language/text';
import { occurrences } from '../lists';
import { findCard } from './cards';
import { AGE_NAMES } from './figures';
import { listGoods } from './goods';
import type { messages } from './messages/fr';

export type Words = Text<typeof messages>;

export const ageName = (age: number): string => AGE_NAMES[age] ?? String(age);

/** Without the age. A card that the catalogue lacks goes by its id. */
export function cardTitle(t: Words, id: string): string {
  return t.find(`card.${findCard(id)?.name ?? id}`) ?? id;
}

/** With the age, for a card that comes back in several: "Réserves II". */
export function cardName(t: Words, id: string): string {
  const card = findCard(id);
  return card && card.name !== id
    ? `${cardTitle(t, id)}\u00a0${ageName(card.level)}`
    : cardTitle(t, id);
}

/** Each once, with its count: "Guerriers ×2". */
export function cardNames(t: Words, ids: readonly string[]): string[] {
  return [...new Set(ids)].map((id) => {
    const count = occurrences(ids, id);
    return count > 1 ? `${cardName(t, id)}\u00a0×${count}` : cardName(t, id);
  });
}

/** "1 action civile et 2 ressources". */
export function describeGoods(t: Words, goods: Goods): string {
  return (
    t.and(listGoods(goods).map(([good, count]) => t(`amount.${good}`, { count }))) || t('nothing')
  );
}

/** The cards that defend or colonise, and the discards that count for 1 each. */
export function describeParty(t: Words, cards: readonly string[], discards: number): string {
  return t.and([
    ...cardNames(t, cards),
    ...(discards > 0 ? [t('discarded', { count: discards })] : []),
  ]);
}
