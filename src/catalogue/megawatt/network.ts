import { HOUSE_COSTS } from './figures';
import { CITIES, LINKS } from './france';

type Distances = Map<string, Map<string, number>>;

const distancesByRegions = new Map<string, Distances>();

/** The cheapest connection between any two cities in play, by Floyd–Warshall. */
function computeDistances(regions: readonly string[]): Distances {
  const keys = CITIES.filter((city) => regions.includes(city.region)).map((city) => city.key);
  const distances: Distances = new Map(keys.map((key) => [key, new Map([[key, 0]])]));
  for (const { from, to, cost } of LINKS) {
    if (!distances.has(from) || !distances.has(to)) continue;
    distances.get(from)?.set(to, cost);
    distances.get(to)?.set(from, cost);
  }
  for (const [via, onward] of distances) {
    for (const row of distances.values()) {
      const toVia = row.get(via) ?? Infinity;
      for (const [to, cost] of onward) {
        if (toVia + cost < (row.get(to) ?? Infinity)) row.set(to, toVia + cost);
      }
    }
  }
  return distances;
}

export function distancesIn(regions: readonly string[]): Distances {
  const key = regions.join();
  const distances = distancesByRegions.get(key) ?? computeDistances(regions);
  distancesByRegions.set(key, distances);
  return distances;
}

export interface Territory {
  regions: readonly string[];
  step: number;
  houses: Record<string, readonly unknown[]>;
}

/** The price of a house, connection included, in each city still open to the owner of `owned`. */
export function buildingPrices(
  territory: Territory,
  owned: readonly string[],
): Map<string, number> {
  const prices = new Map<string, number>();
  for (const [city, distances] of distancesIn(territory.regions)) {
    const built = territory.houses[city]?.length ?? 0;
    if (built >= territory.step || owned.includes(city)) continue;
    let connection = owned.length === 0 ? 0 : Infinity;
    for (const own of owned) connection = Math.min(connection, distances.get(own) ?? Infinity);
    if (connection < Infinity) prices.set(city, (HOUSE_COSTS[built] ?? 0) + connection);
  }
  return prices;
}
