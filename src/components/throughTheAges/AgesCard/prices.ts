import type { Card } from '../../../catalogue/throughTheAges/vocabulary';
import { LOOKS, type Marked, REVOLUTION } from '../pieces/looks';
import type { Sign } from './signs';

const price = (count: number, of: Marked): Sign[] =>
  count > 0 ? [{ figure: String(count), look: LOOKS[of] }] : [];

/** What a card costs, a row for each way of paying. */
export function pricesOf(card: Card): Sign[][] {
  const rows = (...all: Sign[][]): Sign[][] => all.filter((row) => row.length > 0);
  switch (card.kind) {
    case 'technology':
      return rows(price(card.science, 'science'), price(card.cost, 'resources'));
    case 'government':
      return rows(
        price(card.science, 'science'),
        price(card.revolutionScience, 'science').flatMap((sign) => [sign, { look: REVOLUTION }]),
      );
    case 'special':
      return rows(price(card.science, 'science'));
    case 'wonder':
      return [[{ figure: card.stages.join('·'), look: LOOKS.resources }]];
    case 'aggression':
    case 'war':
      return rows(price(card.actions, 'militaryActions'));
    default:
      return [];
  }
}
