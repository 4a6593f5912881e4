import { at } from '../../../../src/catalogue/lists';
import { HOUSE_COSTS } from '../../../../src/catalogue/megawatt/figures';
import { distancesIn } from '../../../../src/catalogue/megawatt/network';
import { type Megawatt, playerAt } from '../state';

/** A city that a seat may build in. */
export interface Site {
  city: string;
  house: number;
  /** With the connection. */
  price: number;
  /** Its place in `distances`, which are those from it to each city. */
  index: number;
  distances: number[];
}

interface Grid {
  cities: string[];
  indexes: Map<string, number>;
  distances: number[][];
}

const grids = new WeakMap<object, Grid>();

/** The map's distances as arrays, which a rollout reads several times faster. */
function gridOf(regions: readonly string[]): Grid {
  const map = distancesIn(regions);
  const known = grids.get(map);
  if (known) return known;
  const cities = [...map.keys()];
  const grid = {
    cities,
    indexes: new Map(cities.map((city, index) => [city, index])),
    distances: [...map.values()].map((row) => cities.map((city) => row.get(city) ?? Infinity)),
  };
  grids.set(map, grid);
  return grid;
}

export function sitesOf(state: Megawatt, seat: number): Site[] {
  const grid = gridOf(state.regions);
  const owned = playerAt(state, seat).cities.map((city) => grid.indexes.get(city) ?? 0);
  const sites: Site[] = [];
  grid.cities.forEach((city, index) => {
    if (owned.includes(index)) return;
    const built = state.houses[city]?.length ?? 0;
    if (built >= state.step) return;
    const distances = at(grid.distances, index);
    let connection = owned.length === 0 ? 0 : Infinity;
    for (const own of owned) connection = Math.min(connection, distances[own] ?? Infinity);
    const house = at(HOUSE_COSTS, built);
    sites.push({ city, house, price: house + connection, index, distances });
  });
  return sites;
}

/** What one, two… more cities cost in all, taking the cheapest each time, as far as `budget`. */
export function billsFor(sites: Site[], budget: number, most = Infinity, first?: Site): number[] {
  const prices = sites.map(({ price }) => price);
  const isFounding = sites.every(({ price, house }) => price === house);
  const bills: number[] = [];
  for (let total = 0; bills.length < most;) {
    const next =
      first && bills.length === 0 ? sites.indexOf(first) : prices.indexOf(Math.min(...prices));
    total += prices[next] ?? Infinity;
    if (total > budget || total === Infinity) break;
    bills.push(total);
    const { distances } = at(sites, next);
    prices[next] = Infinity;
    sites.forEach(({ house, index }, other) => {
      const known = prices[other] ?? Infinity;
      if (known === Infinity) return;
      const linked = house + (distances[index] ?? Infinity);
      prices[other] = isFounding && bills.length === 1 ? linked : Math.min(known, linked);
    });
  }
  return bills;
}

export function countWithin(bills: number[], money: number): number {
  const tooDear = bills.findIndex((bill) => bill > money);
  return tooDear < 0 ? bills.length : tooDear;
}
