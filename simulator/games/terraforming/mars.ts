import {
  OCEAN_BONUS,
  POLE_COST,
  SCALES,
  TRACK_BONUSES,
} from '../../../src/catalogue/terraforming/figures';
import { type Cell, cellsOf, isCity, metalOf } from '../../../src/catalogue/terraforming/maps';
import { place } from '../../../src/catalogue/terraforming/notation';
import { say } from '../../../src/catalogue/terraforming/phrases';
import type {
  Effect,
  Happening,
  Parameter,
  Site,
  TileType,
} from '../../../src/catalogue/terraforming/vocabulary';
import { note } from '../../engine/journal';
import { charterOf, tilesAround } from './counts';
import { drawCards } from './deck';
import { fundsFor } from './payment';
import { doNext, isGoverning, type Origin, playerAt, type Terraforming, type Tile } from './state';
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

/** Whether a track's bonus changes Mars itself, and so happens whoever reaches it. */
function isPlanetary(bonus: Effect): boolean {
  return bonus.kind === 'place' || (bonus.kind === 'raise' && bonus.track !== 'rating');
}

/** Step by step, so that no bonus is jumped over and nothing is earned past the maximum. */
export function raiseParameter(
  draft: Terraforming,
  seat: number,
  parameter: Parameter,
  steps: number,
): void {
  if (isMaxed(draft, parameter)) return;
  const isEarned = !isGoverning(draft);
  for (let left = steps; left > 0 && !isMaxed(draft, parameter); left--) {
    draft.parameters[parameter] += SCALES[parameter].step;
    if (isEarned) raiseRating(draft, seat, 1);
    const bonus = TRACK_BONUSES[parameter][draft.parameters[parameter]];
    if (bonus && (isEarned || isPlanetary(bonus))) doNext(draft, { seat }, [bonus]);
    if (parameter === 'venus') announce(draft, isEarned ? seat : null, 'venusStep');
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

/** A tile whose volcano or Noctis cell is not on this map follows the usual rule of its kind. */
function siteOn(cells: Cell[], type: TileType, site?: Site): Site | 'spaced' {
  const isMissing =
    (site === 'volcano' || site === 'noctis') && !cells.some(({ terrain }) => terrain === site);
  if (site && !isMissing) return site;
  if (type === 'OCEAN') return 'oceanCell';
  return isCity({ type }) ? 'spaced' : 'land';
}

const isFreeOfCharge = ({ terrain }: Cell): boolean => terrain !== 'pole';

/** The least that a seat must pay for a cell that takes this tile. Undefined when none does. */
export function priceOfRoom(
  state: Terraforming,
  seat: number,
  type: TileType,
  site?: Site,
): number | undefined {
  const cells = cellsOf(state.options.map);
  const fits = siteTest(state, seat, siteOn(cells, type, site));
  if (cells.some((cell) => isFreeOfCharge(cell) && fits(cell))) return 0;
  return cells.some(fits) ? POLE_COST : undefined;
}

/** The M€ that a seat must still have, once it has paid for these effects, to place their tile. */
export function reserveFor(
  state: Terraforming,
  seat: number,
  effects: readonly Effect[] = [],
): number {
  for (const effect of effects) {
    const price = effect.kind === 'place' && priceOfRoom(state, seat, effect.tile, effect.site);
    if (price) return price;
  }
  return 0;
}

export function cellsFor(state: Terraforming, seat: number, type: TileType, site?: Site): Cell[] {
  if (type === 'OCEAN' && isMaxed(state, 'oceans')) return [];
  const all = cellsOf(state.options.map);
  const cells =
    fundsFor(playerAt(state, seat), { cost: 0 }) >= POLE_COST ? all : all.filter(isFreeOfCharge);
  const adjoining =
    type === 'FOREST' && !site ? cells.filter(siteTest(state, seat, 'byOwnTile')) : [];
  return adjoining.length > 0
    ? adjoining
    : cells.filter(siteTest(state, seat, siteOn(all, type, site)));
}

export function claimableCells(state: Terraforming, seat: number): Cell[] {
  return cellsOf(state.options.map)
    .filter(siteTest(state, seat, 'land'))
    .filter(({ id }) => !(id in state.claims));
}

function collect(draft: Terraforming, seat: number, cell: Cell): void {
  const player = playerAt(draft, seat);
  const oceans = tilesAround(draft, cell.id).filter((tile) => tile.type === 'OCEAN').length;
  player.stock.money += oceans * (charterOf(player).oceanBonus ?? OCEAN_BONUS);
  for (const bonus of cell.bonus) if (bonus !== 'card') player.stock[bonus] += 1;
  drawCards(draft, seat, cell.bonus.filter((bonus) => bonus === 'card').length);
  if (isFreeOfCharge(cell)) return;
  note(draft, seat, say('paysCell', { amount: [POLE_COST, 'money'], cell: cell.id }));
  doNext(draft, { seat }, [
    { kind: 'bill', price: { cost: POLE_COST }, cell: cell.id },
    place('OCEAN'),
  ]);
}

export function placeTile(
  draft: Terraforming,
  { seat, source }: Origin,
  type: TileType,
  cell: Cell,
): void {
  draft.tiles[cell.id] = {
    type,
    ...(type !== 'OCEAN' && { owner: seat }),
    ...(source && { card: source }),
  };
  draft.claims = Object.fromEntries(Object.entries(draft.claims).filter(([id]) => id !== cell.id));
  draft.lastCell = cell.id;
  note(draft, seat, say('places', { tile: type, cell: cell.id }));

  const builder = isGoverning(draft) ? null : seat;
  if (builder !== null) collect(draft, builder, cell);
  if (type === 'OCEAN') raiseParameter(draft, seat, 'oceans', 1);
  if (type === 'FOREST') raiseParameter(draft, seat, 'oxygen', 1);
  if (metalOf(cell)) announce(draft, builder, 'metalCell');
  announce(draft, builder, ...(TILE_HAPPENINGS[type] ?? []));
}
