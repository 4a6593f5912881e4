import { maxBy, sum } from '../../../catalogue/lists';
import type { MegawattOffer } from '../../../catalogue/megawatt/moves';
import type { OfKind } from '../../../catalogue/moves';
import type { Consumption } from '../../../protocol/megawatt';
import { isEqual } from '../../../protocol/patch';

export type Powering = OfKind<MegawattOffer, 'power'>;

/** A plant that is stopped is left out, or listed as powering nothing. */
export function runOf(offer: Powering, plant: string): Consumption | undefined {
  const run = offer.runs[plant];
  return run?.housePowered ? run : undefined;
}

export const plantsIn = (offers: readonly Powering[]): string[] => [
  ...new Set(offers.flatMap((offer) => Object.keys(offer.runs))),
];

/** The index of the offer that powers the most of `cities`, on the least fuel. */
export function bestOf(offers: readonly Powering[], cities = Infinity): number {
  const best = maxBy(
    offers,
    ({ output, burnt }) => 100 * Math.min(output, cities) - sum(Object.values(burnt)),
  );
  return best ? offers.indexOf(best) : 0;
}

/** Each way to run a plant, and last of all stopping it. */
export function runsOf(offers: readonly Powering[], plant: string): (Consumption | undefined)[] {
  return offers
    .map((offer) => runOf(offer, plant))
    .filter((run, position, runs) => runs.findIndex((other) => isEqual(other, run)) === position)
    .sort((a, b) => (b?.housePowered ?? 0) - (a?.housePowered ?? 0));
}

/** Plants compete for fuel, so this gives the index of the offer that changes the others least. */
export function nearestTo(
  chosen: Powering,
  offers: readonly Powering[],
  isWanted: (offer: Powering) => boolean,
): number | undefined {
  const plants = plantsIn(offers);
  const nearest = maxBy(
    offers.filter(isWanted),
    (offer) =>
      100 * plants.filter((other) => isEqual(runOf(offer, other), runOf(chosen, other))).length +
      offer.output,
  );
  return nearest && offers.indexOf(nearest);
}
