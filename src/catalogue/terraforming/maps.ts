import type { MapName } from '../../protocol/terraforming';
import type { Metal } from './vocabulary';

export const ROWS = ['A', 'B', 'C', 'D', 'E', 'F', 'G', 'H', 'I'];
export type Bonus = Metal | 'plant' | 'heat' | 'card';

export interface Cell {
  /** Its row's letter and its column, counted from 0 within the row. */
  id: string;
  row: number;
  column: number;
  /** From the middle of the map, in cell widths. */
  x: number;
  /** Building on the `pole` has a price, and brings an ocean to place. */
  terrain: 'land' | 'ocean' | 'volcano' | 'noctis' | 'pole';
  bonus: Bonus[];
  neighbours: string[];
}

/**
 * `~` ocean, `^` volcano, `N` Noctis, `O` Hellas's pole; then a letter for each plant, steel,
 * titanium, heat or card.
 */
const DRAWINGS: Record<MapName, string[]> = {
  tharsis: [
    'ss ~ss . ~c ~',
    '. ^s . . . ~cc',
    '^c . . . . . s',
    '^pt p p p pp p p ~pp',
    '^pp pp Npp ~pp ~pp ~pp pp pp pp',
    'p pp p p p ~p ~p ~p',
    '. . . . . p .',
    'ss . c c . t',
    's ss . . ~tt',
  ],
  hellas: [
    '~pp pp pp ps p',
    '~pp pp p ps p p',
    '~p p s s . pp pc',
    '~p p s ss s ~p ~p p',
    'c . . ss . ~c ~hhh ~ p',
    't . s . . ~ ~s .',
    '~tt . . c . . t',
    's c hh hh t t',
    '. hh O hh .',
  ],
  elysium: [
    '~ ~t ~c ~s c',
    '^t . . ~ ~ ss',
    '^tt . c . ~p ~ ^ccc',
    'p p p ~pp p ~p ~p ps',
    'pp pp pp ~pp pp ppp pp pp ^pt',
    's p p p p p p .',
    't s . . s . .',
    'ss . . . ss .',
    's . c c ss',
  ],
};
const TERRAINS: Record<string, Cell['terrain']> = {
  '~': 'ocean',
  '^': 'volcano',
  N: 'noctis',
  O: 'pole',
};
const BONUSES: Record<string, Bonus> = {
  p: 'plant',
  s: 'steel',
  t: 'titanium',
  h: 'heat',
  c: 'card',
};

function read(drawing: string[]): Cell[] {
  const places = drawing.flatMap((line, row) =>
    line.split(' ').map((code, column, codes) => ({
      id: `${ROWS[row]}${column}`,
      row,
      column,
      x: column - (codes.length - 1) / 2,
      terrain: TERRAINS[code.charAt(0)] ?? 'land',
      bonus: [...code].flatMap((letter) => BONUSES[letter] ?? []),
    })),
  );
  return places.map((cell) => ({
    ...cell,
    neighbours: places
      .filter(
        ({ id, row, x }) =>
          id !== cell.id && Math.abs(row - cell.row) <= 1 && Math.abs(x - cell.x) <= 1,
      )
      .map(({ id }) => id),
  }));
}

const MAPS: Record<MapName, Cell[]> = {
  tharsis: read(DRAWINGS.tharsis),
  hellas: read(DRAWINGS.hellas),
  elysium: read(DRAWINGS.elysium),
};
/** Every map has the same cells, in the same order. */
const INDEXES = new Map(MAPS.tharsis.map(({ id }, index) => [id, index]));

/** A server that names no map plays on Tharsis. */
export function cellsOf(map: MapName | undefined): Cell[] {
  return MAPS[map ?? 'tharsis'];
}

export function findCell(map: MapName | undefined, id: string | undefined): Cell | undefined {
  return cellsOf(map)[INDEXES.get(id ?? '') ?? -1];
}

/** The cell of an id that must exist. */
export function cellOf(map: MapName | undefined, id: string): Cell {
  const cell = findCell(map, id);
  if (!cell) throw new RangeError(`no cell is named ${id}`);
  return cell;
}

export function neighboursOf(id: string | undefined): string[] {
  return findCell('tharsis', id)?.neighbours ?? [];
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

/** In the solo game, what the neutral rival owns. */
export function isNeutral({ type, owner }: { type: string; owner?: unknown }): boolean {
  return owner === undefined && type !== 'OCEAN';
}
