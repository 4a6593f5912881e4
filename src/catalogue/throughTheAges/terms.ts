import type { Goods } from '../../protocol/throughTheAges';
import { playerName, quoted, type Terms } from '../language/phrasebook';
import type { messages } from './messages/fr';
import { ageName, cardName, cardNames, describeGoods, describeParty } from './words';

/** How the arguments of a phrase are put into words. */
export const TERMS = {
  age: ageName,
  card: (id: string, { t }) => cardName(t, id),
  from: (id: string, { t }) => cardName(t, id),
  cards: (ids: string[], { t }) => t.and(cardNames(t, ids)),
  party: ({ cards, discards }: { cards: string[]; discards: number }, { t }) =>
    describeParty(t, cards, discards),
  goods: (goods: Goods, { t }) => describeGoods(t, goods),
  rival: playerName,
  deed: quoted,
} satisfies Terms<typeof messages>;
