import { FUEL_SLOTS } from '../../../../catalogue/megawatt/fuel';
import type { Fuel } from '../../../../protocol/megawatt';

export interface Slot {
  price: number;
  /** Each place: the rank of its token in the order of sale, from 1, or 0 when it is empty. */
  ranks: number[];
}

/** A fuel's track, cheapest slot first. */
export function slotsOf(fuel: Fuel, stock: number): Slot[] {
  const places = FUEL_SLOTS[fuel]
    .map((price, index) => ({ price, rank: Math.max(0, stock - index) }))
    .reverse();
  return [...new Set(places.map(({ price }) => price))].map((price) => ({
    price,
    ranks: places.filter((place) => place.price === price).map(({ rank }) => rank),
  }));
}

/**
 * How many tokens a click on a slot leaves in the basket: all up to its next one, or, when no more
 * can be taken from it, only the cheaper ones.
 */
export function countAfter(
  { ranks }: Slot,
  taken: number,
  isOffered: (count: number) => boolean,
): number | undefined {
  const next = ranks.find((rank) => rank > taken);
  if (next !== undefined && isOffered(next)) return next;
  const first = ranks.find((rank) => rank > 0);
  return first !== undefined && first <= taken && isOffered(first - 1) ? first - 1 : undefined;
}
