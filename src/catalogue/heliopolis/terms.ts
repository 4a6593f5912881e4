import type { CaseType, God } from '../../protocol/heliopolis';
import { playerName, type Terms } from '../language/phrasebook';
import type { CardId } from './cards';
import type { Goods } from './goods';
import type { messages } from './messages/fr';
import { describeGoods } from './words';

/** How the arguments of a phrase are put into words. */
export const TERMS = {
  goods: (goods: Goods, { t }) => describeGoods(t, goods),
  price: (price: Goods, { t }) => describeGoods(t, price),
  card: (id: CardId, { t }) => t(`card.${id}`),
  cards: (ids: CardId[], { t }) => t.and(ids.map((id) => t(`card.${id}`))),
  caseType: (type: CaseType, { t }) => t(`case.${type}`),
  god: (god: God, { t }) => t(`god.${god}`),
  victim: playerName,
} satisfies Terms<typeof messages>;
