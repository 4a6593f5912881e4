import { playerName, type Terms } from '../language/phrasebook';
import { roman } from '../roman';
import type { Origin } from './city';
import type { messages } from './messages/fr';
import { cardName, coinsText, originName, wonderName } from './words';

/** How the arguments of a phrase are put into words. */
export const TERMS = {
  age: roman,
  card: (id: string, { t }) => cardName(t, id),
  wonder: (id: string, { t }) => wonderName(t, id),
  origin: (origin: Origin, { t }) => originName(t, origin),
  coins: (count: number, { t }) => coinsText(t, count),
  debt: (count: number, { t }) => t('debts', { count }),
  winner: playerName,
  loser: playerName,
  buyer: playerName,
  seller: playerName,
} satisfies Terms<typeof messages>;
