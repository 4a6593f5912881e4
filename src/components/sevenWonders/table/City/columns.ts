import { at, maxBy } from '../../../../catalogue/lists';
import type { WondersCard } from '../../../../catalogue/sevenWonders/card';
import { cardOf } from '../../../../catalogue/sevenWonders/cards';

const COLUMNS = [
  ['brown', 'grey', 'yellow'],
  ['blue', 'purple', 'black'],
  ['red', 'green'],
];
const ROWS = 6;

/** A city's cards by colour. What a full column cannot take goes to the shortest. */
export function columnsOf(ids: readonly string[]): WondersCard[][] {
  const cards = ids.map(cardOf);
  const columns = COLUMNS.map((colors) =>
    colors.flatMap((color) => cards.filter((card) => card.color === color)),
  );
  for (const card of columns.flatMap((column) => column.splice(ROWS)))
    (maxBy(columns, ({ length }) => -length) ?? at(columns, 0)).push(card);
  return columns;
}
