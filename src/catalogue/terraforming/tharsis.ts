import type { Metal } from './vocabulary';

export const ROWS = ['A', 'B', 'C', 'D', 'E', 'F', 'G', 'H', 'I'];
export type Bonus = Metal | 'plant' | 'card';

export interface Cell {
  /** Its row's letter and its column, counted from 0 within the row. */
  id: string;
  row: number;
  column: number;
  /** From the middle of the map, in cell widths. */
  x: number;
  terrain: 'land' | 'ocean' | 'volcano' | 'noctis';
  bonus: Bonus[];
  neighbours: string[];
}

/** `~` ocean, `^` volcano, `N` Noctis; then a letter for each plant, steel, titanium or card. */
const MAP = [
  'ss ~ss . ~c ~',
  '. ^s . . . ~cc',
  '^c . . . . . s',
  '^pt p p p pp p p ~pp',
  '^pp pp Npp ~pp ~pp ~pp pp pp pp',
  'p pp p p p ~p ~p ~p',
  '. . . . . p .',
  'ss . c c . t',
  's ss . . ~tt',
];
const TERRAINS: Record<string, Cell['terrain']> = { '~': 'ocean', '^': 'volcano', N: 'noctis' };
const BONUSES: Record<string, Bonus> = { p: 'plant', s: 'steel', t: 'titanium', c: 'card' };

const PLACES = MAP.flatMap((line, row) =>
  line.split(' ').map((code, column, codes) => ({
    id: `${ROWS[row]}${column}`,
    row,
    column,
    x: column - (codes.length - 1) / 2,
    terrain: TERRAINS[code.charAt(0)] ?? 'land',
    bonus: [...code].flatMap((letter) => BONUSES[letter] ?? []),
  })),
);

export const CELLS: Cell[] = PLACES.map((cell) => ({
  ...cell,
  neighbours: PLACES.filter(
    ({ id, row, x }) =>
      id !== cell.id && Math.abs(row - cell.row) <= 1 && Math.abs(x - cell.x) <= 1,
  ).map(({ id }) => id),
}));

const BY_ID = new Map(CELLS.map((cell) => [cell.id, cell]));

export function findCell(id: string | undefined): Cell | undefined {
  return BY_ID.get(id ?? '');
}

/** The cell of an id that must exist. */
export function cellOf(id: string): Cell {
  const cell = findCell(id);
  if (!cell) throw new RangeError(`no cell is named ${id}`);
  return cell;
}

/** The id of the cell that an action names. Its row is a letter, or a digit from 0. */
export function cellIdOf({
  rowNumber,
  columnNumber,
}: Record<'rowNumber' | 'columnNumber', string | number>): string {
  return `${ROWS[Number(rowNumber)] ?? String(rowNumber).toUpperCase()}${columnNumber}`;
}

export function metalOf(cell: Cell | undefined): Metal | undefined {
  return cell?.bonus.find((bonus) => bonus === 'steel' || bonus === 'titanium');
}

export function isCity(tile: { type: string } | undefined): boolean {
  return tile?.type === 'CITY' || tile?.type === 'CAPITAL';
}
