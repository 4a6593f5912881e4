import { CIVIL_CARDS, MILITARY_CARDS } from '../../../catalogue/throughTheAges/cards';
import { cardText } from '../../../catalogue/throughTheAges/cardText/cardText';
import { cardFacts } from '../../../catalogue/throughTheAges/cardText/facts';
import type { Wording } from '../../../catalogue/throughTheAges/cardText/wording';
import type { Card } from '../../../catalogue/throughTheAges/vocabulary';
import { cardName } from '../../../catalogue/throughTheAges/words';
import type { CardFamily, ListedCard } from '../../manual/manual';
import { AgesCard } from '../AgesCard/AgesCard';
import { type Family, FAMILY_LOOKS, familyOf } from '../pieces/families';
import type { Prose } from './text';

export const FAMILIES = Object.keys(FAMILY_LOOKS) as Family[];

const listed = (words: Wording, card: Card): ListedCard => ({
  id: card.id,
  name: cardName(words.t, card.id),
  facts: cardFacts(words, card).join(' · '),
  text: cardText(words, card),
  picture: <AgesCard id={card.id} thumbnail />,
  enlarged: <AgesCard id={card.id} />,
});

export function familiesOf(words: Wording, p: Prose): CardFamily[] {
  return FAMILIES.map((family) => ({
    name: p(`family.${family}`),
    cards: [...CIVIL_CARDS, ...MILITARY_CARDS]
      .filter((card) => familyOf(card) === family)
      .map((card) => listed(words, card)),
  }));
}
