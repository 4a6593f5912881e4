import { maxBy, sum } from '../../../catalogue/lists';
import type { TerraformingOffer } from '../../../catalogue/terraforming/moves';
import { MEANS } from '../../../catalogue/terraforming/vocabulary';
import type { Means, Payment } from '../../../protocol/terraforming';

type Mix = TerraformingOffer<'pay'>;

const USUAL_RATES: Payment = {
  megaCredit: 1,
  steel: 2,
  titanium: 3,
  heat: 1,
  microbes: 2,
  flotteur: 3,
};

export function worthOf(payment: Mix['payment'], rates: Payment = USUAL_RATES): number {
  return sum(MEANS.map((means) => payment[means] * (rates[means] ?? 0)));
}

/** Wastes nothing if it can, then saves M€. Heat is kept for the temperature. */
export function sensibleMix(mixes: Mix[], rates?: Payment): Mix | undefined {
  return maxBy(
    mixes,
    ({ payment }) => -100 * worthOf(payment, rates) - payment.megaCredit - 2 * payment.heat,
  );
}

/** The offered mix with that many of one means, and the others as close as possible to `current`. */
export function nearestMix(
  mixes: Mix[],
  current: Mix,
  changed: Means,
  count: number,
): Mix | undefined {
  const gap = ({ payment }: Mix): number =>
    sum(
      MEANS.filter((means) => means !== 'megaCredit').map((means) =>
        Math.abs(payment[means] - current.payment[means]),
      ),
    );
  return maxBy(
    mixes.filter(({ payment }) => payment[changed] === count),
    (mix) => -gap(mix),
  );
}
