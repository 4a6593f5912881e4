import { LINKS } from './france';
import { distancesIn } from './network';

export interface Route {
  /** From a city of the network to the new one. That one alone, for a first city. */
  cities: string[];
  cost: number;
}

/** The cheapest way from a network to a city, and of several the one with the fewest links. */
export function routeTo(regions: readonly string[], owned: readonly string[], city: string): Route {
  const distances = distancesIn(regions);
  const costOf = (key: string): number =>
    Math.min(...owned.map((own) => distances.get(key)?.get(own) ?? Infinity));
  // The loop also visits the ways that it adds, each a link nearer to the network.
  const ways = new Map([[city, [city]]]);
  for (const [here, way] of ways) {
    if (owned.includes(here)) return { cities: way, cost: costOf(city) };
    for (const { from, to, cost } of LINKS) {
      if (from !== here && to !== here) continue;
      const next = from === here ? to : from;
      if (!ways.has(next) && costOf(next) + cost === costOf(here)) ways.set(next, [next, ...way]);
    }
  }
  return { cities: [city], cost: 0 };
}
