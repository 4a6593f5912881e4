import { OCEAN_BONUS, SCALES, TRACK_BONUSES } from '../../../src/catalogue/terraforming/figures';
import { say } from '../../../src/catalogue/terraforming/phrases';
import { type Cell, CELLS, isCity, metalOf } from '../../../src/catalogue/terraforming/tharsis';
import type {
  Happening,
  Parameter,
  Site,
  TileType,
} from '../../../src/catalogue/terraforming/vocabulary';
import { note } from '../../engine/journal';
import { charterOf, tilesAround } from './counts';
import { drawCards } from './deck';
import { doNext, type Origin, playerAt, type Terraforming, type Tile } from './state';
import { announce } from './triggers';

const TILE_HAPPENINGS: Partial<Record<TileType, Happening[]>> = {
  CITY: ['city', 'marsCity'],
  CAPITAL: ['city', 'marsCity'],
  OCEAN: ['ocean'],
  FOREST: ['greenery'],
};

export function isMaxed(state: Terraforming, parameter: Parameter): boolean {
  return state.parameters[parameter] >= SCALES[parameter].max;
}

export function isTerraformed(state: Terraforming): boolean {
  return isMaxed(state, 'temperature') && isMaxed(state, 'oxygen') && isMaxed(state, 'oceans');
}

export function raiseRating(draft: Terraforming, seat: number, steps: number): void {
  const player = playerAt(draft, seat);
  player.rating += steps;
  if (steps > 0) player.hasRaisedRating = true;
}

/** Step by step, so that no bonus is jumped over and nothing is earned past the maximum. */
export function raiseParameter(
  draft: Terraforming,
  seat: number,
  parameter: Parameter,
  steps: number,
): void {
  if (isMaxed(draft, parameter)) return;
  for (let left = steps; left > 0 && !isMaxed(draft, parameter); left--) {
    draft.parameters[parameter] += SCALES[parameter].step;
    raiseRating(draft, seat, 1);
    const bonus = TRACK_BONUSES[parameter][draft.parameters[parameter]];
    if (bonus) doNext(draft, { seat }, [bonus]);
    if (parameter === 'venus') announce(draft, seat, 'venusStep');
  }
  const level = draft.parameters[parameter];
  if (parameter === 'temperature') note(draft, seat, say('raises.temperature', { degrees: level }));
  else if (parameter !== 'oceans')
    note(draft, seat, say(`raises.${parameter}`, { percent: level }));
}

/** Which cells are open to a seat under a rule. `spaced` is the usual rule of cities. */
function siteTest(
  state: Terraforming,
  seat: number,
  site: Site | 'spaced' | 'byOwnTile',
): (cell: Cell) => boolean {
  const around = (cell: Cell, test: (tile: Tile) => boolean): number => {
    let count = 0;
    for (const id of cell.neighbours) {
      const tile = state.tiles[id];
      if (tile && test(tile)) count += 1;
    }
    return count;
  };
  const isOwn = (tile: Tile): boolean => tile.owner === seat;
  return (cell) => {
    if (state.tiles[cell.id] || (state.claims[cell.id] ?? seat) !== seat) return false;
    if (site === 'oceanCell') return cell.terrain === 'ocean';
    if (site === 'volcano' || site === 'noctis') return cell.terrain === site;
    if (cell.terrain === 'ocean' || cell.terrain === 'noctis') return false;
    switch (site) {
      case 'land':
        return true;
      case 'spaced':
        return around(cell, isCity) === 0;
      case 'isolated':
        return around(cell, () => true) === 0;
      case 'byCity':
        return around(cell, isCity) >= 1;
      case 'byTwoCities':
        return around(cell, isCity) >= 2;
      case 'byGreenery':
        return around(cell, ({ type }) => type === 'FOREST') > 0;
      case 'byOwnTile':
        return around(cell, isOwn) > 0;
      case 'metal':
        return metalOf(cell) !== undefined;
      case 'metalByOwnTile':
        return metalOf(cell) !== undefined && around(cell, isOwn) > 0;
    }
  };
}

function usualSite(type: TileType): Site | 'spaced' {
  if (type === 'OCEAN') return 'oceanCell';
  return isCity({ type }) ? 'spaced' : 'land';
}

export function hasRoomFor(
  state: Terraforming,
  seat: number,
  type: TileType,
  site?: Site,
): boolean {
  return CELLS.some(siteTest(state, seat, site ?? usualSite(type)));
}

export function cellsFor(state: Terraforming, seat: number, type: TileType, site?: Site): Cell[] {
  if (type === 'OCEAN' && isMaxed(state, 'oceans')) return [];
  const adjoining =
    type === 'FOREST' && !site ? CELLS.filter(siteTest(state, seat, 'byOwnTile')) : [];
  return adjoining.length > 0
    ? adjoining
    : CELLS.filter(siteTest(state, seat, site ?? usualSite(type)));
}

export function claimableCells(state: Terraforming, seat: number): Cell[] {
  return CELLS.filter(siteTest(state, seat, 'land')).filter(({ id }) => !(id in state.claims));
}

export function placeTile(
  draft: Terraforming,
  { seat, source }: Origin,
  type: TileType,
  cell: Cell,
): void {
  const player = playerAt(draft, seat);
  draft.tiles[cell.id] = {
    type,
    ...(type !== 'OCEAN' && { owner: seat }),
    ...(source && { card: source }),
  };
  draft.claims = Object.fromEntries(Object.entries(draft.claims).filter(([id]) => id !== cell.id));
  draft.lastCell = cell.id;
  note(draft, seat, say('places', { tile: type, cell: cell.id }));

  const oceans = tilesAround(draft, cell.id).filter((tile) => tile.type === 'OCEAN').length;
  player.stock.money += oceans * (charterOf(player).oceanBonus ?? OCEAN_BONUS);
  for (const bonus of cell.bonus) if (bonus !== 'card') player.stock[bonus] += 1;
  drawCards(draft, seat, cell.bonus.filter((bonus) => bonus === 'card').length);

  if (type === 'OCEAN') raiseParameter(draft, seat, 'oceans', 1);
  if (type === 'FOREST') raiseParameter(draft, seat, 'oxygen', 1);
  if (metalOf(cell)) announce(draft, seat, 'metalCell');
  announce(draft, seat, ...(TILE_HAPPENINGS[type] ?? []));
}
