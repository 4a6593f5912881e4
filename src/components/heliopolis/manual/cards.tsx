import { CARD_IDS, type CardId, CARDS, COPIES } from '../../../catalogue/heliopolis/cards';
import { cardText } from '../../../catalogue/heliopolis/cardText';
import { describeGoods } from '../../../catalogue/heliopolis/words';
import type { CardFamily, ListedCard } from '../../manual/manual';
import { HeliopolisCard } from '../HeliopolisCard/HeliopolisCard';
import type { Text } from '../text';
import type { Prose } from './text';

function listed(t: Text, p: Prose, id: CardId): ListedCard {
  const card = CARDS[id];
  const worth =
    card.kind === 'building'
      ? [
          t('costs', { goods: describeGoods(t, card.cost) }),
          t('amount.POINTS', { count: card.points }),
        ]
      : [];
  return {
    id,
    name: t(`card.${id}`),
    facts: [
      t(`kind.${card.kind}`),
      t(`god.${card.god}`),
      ...worth,
      p('copies', { count: COPIES[card.kind] }),
    ].join(' · '),
    text: cardText(t, card),
    picture: <HeliopolisCard id={id} thumbnail />,
    enlarged: <HeliopolisCard id={id} />,
  };
}

export function familiesOf(t: Text, p: Prose): CardFamily[] {
  return (['action', 'building'] as const).map((kind) => ({
    name: p(`family.${kind}`),
    cards: CARD_IDS.filter((id) => CARDS[id].kind === kind).map((id) => listed(t, p, id)),
  }));
}
