import { maxBy, sum } from '../../../catalogue/lists';
import { MEANS } from '../../../catalogue/terraforming/vocabulary';
import type { Means, Payment, TerraformingAction } from '../../../protocol/terraforming';

const USUAL_RATES: Payment = {
  megaCredit: 1,
  steel: 2,
  titanium: 3,
  heat: 1,
  microbes: 2,
  flotteur: 3,
};

export function worthOf(mix: Payment, rates: Payment = USUAL_RATES): number {
  return sum(MEANS.map((means) => (mix[means] ?? 0) * (rates[means] ?? 0)));
}

/** Wastes nothing if it can, then saves M€. Heat is kept for the temperature. */
export function sensibleMix(
  mixes: TerraformingAction[],
  rates?: Payment,
): TerraformingAction | undefined {
  return maxBy(
    mixes,
    (mix) => -100 * worthOf(mix, rates) - (mix.megaCredit ?? 0) - 2 * (mix.heat ?? 0),
  );
}

/** The offered mix with that many of one means, and the others as close as possible to `current`. */
export function nearestMix(
  mixes: TerraformingAction[],
  current: Payment,
  changed: Means,
  count: number,
): TerraformingAction | undefined {
  const gap = (mix: Payment): number =>
    sum(
      MEANS.filter((means) => means !== 'megaCredit').map((means) =>
        Math.abs((mix[means] ?? 0) - (current[means] ?? 0)),
      ),
    );
  return maxBy(
    mixes.filter((mix) => (mix[changed] ?? 0) === count),
    (mix) => -gap(mix),
  );
}
