/** What a tile is worth on a cell, the step that it gives aside. */
import {
  GREENERY_PLANTS,
  OCEAN_BONUS,
  POLE_COST,
} from '../../../../src/catalogue/terraforming/figures';
import { type Cell, cellOf, isCity, metalOf } from '../../../../src/catalogue/terraforming/maps';
import type { Site, TileType } from '../../../../src/catalogue/terraforming/vocabulary';
import { charterOf } from '../counts';
import { cellsFor } from '../mars';
import type { Outlook } from './Outlook';

const FIRST_SOUTHERN_ROW = 5;
const FIRST_POLAR_ROW = 7;

const takesGreenery = ({ terrain }: Cell): boolean => terrain !== 'ocean' && terrain !== 'noctis';

/** The points that a free cell beside one of the seat's cities may yet bring. */
export function roomWorth({ weights, player, horizon, point }: Outlook): number {
  const { production, stock } = player;
  const greeneries = (production.plant + stock.plant / 4) / GREENERY_PLANTS;
  const chance = weights.cityRoom + weights.cityRoomPerGreenery * greeneries;
  return point * Math.min(0.9, chance * Math.min(1, 0.4 + horizon / 5));
}

function collected(outlook: Outlook, cell: Cell, oceans: number): number {
  const { stock, card, steps, production } = outlook.now;
  let worth = oceans * (charterOf(outlook.player).oceanBonus ?? OCEAN_BONUS) * stock.money;
  for (const bonus of cell.bonus) worth += bonus === 'card' ? card : stock[bonus];
  if (cell.terrain === 'pole') worth += steps.oceans - POLE_COST * stock.money;
  const minesIt = outlook.reacting[0]?.triggers?.[0]?.on === 'metalCell' && metalOf(cell);
  return minesIt ? worth + production.steel : worth;
}

export function cellWorth(outlook: Outlook, cell: Cell, type: TileType): number {
  const { state, seat, weights, point, horizon } = outlook;
  let [oceans, greeneries, ownCities, rivalCities, room] = [0, 0, 0, 0, 0];
  for (const id of cell.neighbours) {
    const tile = state.tiles[id];
    if (!tile) room += Number(takesGreenery(cellOf(state.options.map, id)));
    else if (tile.type === 'OCEAN') oceans += 1;
    else if (tile.type === 'FOREST') greeneries += 1;
    else if (isCity(tile) && tile.owner === seat) ownCities += 1;
    else if (isCity(tile) && tile.owner !== undefined) rivalCities += 1;
  }
  let worth = collected(outlook, cell, oceans);
  if (type === 'OCEAN')
    return worth + weights.oceanShore * (ownCities + greeneries / 2 - rivalCities);

  if (cell.row >= FIRST_SOUTHERN_ROW) worth += outlook.pull('southernTile');
  if (cell.row >= FIRST_POLAR_ROW) worth += outlook.pull('polarTile');
  if (oceans > 0) worth += outlook.pull('shoreTile');
  const cityMargin = point * (ownCities - weights.rivalCity * rivalCities);
  if (type === 'FOREST')
    return (
      worth + cityMargin + weights.citySite * Math.min(1, horizon) * Math.min(room, greeneries)
    );
  if (takesGreenery(cell)) worth -= cityMargin * roomWorth(outlook);
  if (isCity({ type })) worth += point * greeneries + room * roomWorth(outlook);
  if (type === 'CAPITAL') worth += point * oceans;
  if (type === 'COMMERCIAL_DISTRICT') worth += point * (ownCities + rivalCities);
  const metal = (type === 'MINING_AREA' || type === 'MINING_RIGHTS') && metalOf(cell);
  return metal ? worth + outlook.now.production[metal] : worth;
}

export function bestCellWorth(outlook: Outlook, type: TileType, site?: Site): number {
  const key = site ? type + site : type;
  let best = outlook.bestCells.get(key);
  if (best === undefined) {
    best = 0;
    for (const cell of cellsFor(outlook.state, outlook.seat, type, site))
      best = Math.max(best, cellWorth(outlook, cell, type));
    outlook.bestCells.set(key, best);
  }
  return best;
}

/** The free cells beside the seat's cities, each counted once for each city. */
export function roomOf({ state, seat }: Outlook): number {
  const { tiles, options } = state;
  let room = 0;
  for (const id in tiles) {
    if (tiles[id]?.owner !== seat || !isCity(tiles[id])) continue;
    for (const other of cellOf(options.map, id).neighbours)
      room += Number(!tiles[other] && takesGreenery(cellOf(options.map, other)));
  }
  return room;
}
