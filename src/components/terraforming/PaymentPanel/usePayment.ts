import { at } from '../../../catalogue/lists';
import { only } from '../../../catalogue/moves';
import { readOffers, type TerraformingOffer } from '../../../catalogue/terraforming/moves';
import { MEANS } from '../../../catalogue/terraforming/vocabulary';
import { isAllowed } from '../../../protocol/action';
import type { Means, TerraformingAction, TerraformingState } from '../../../protocol/terraforming';
import { useDraft } from '../../frame/draft';
import type { StepperProps } from '../../ui/Stepper/Stepper';
import { nearestMix, sensibleMix, worthOf } from './mixes';

export interface PaymentDraft {
  mix: TerraformingOffer<'pay'> | undefined;
  cancel: TerraformingAction | undefined;
  /** What the price is counted in. */
  unit: 'heat' | 'money';
  waste: number;
  /** The M€ make up what these leave. */
  adjustable: Means[];
  stepperOf: (means: Means) => Omit<StepperProps, 'label'>;
}

/** The mix picked so far, among those offered. */
export function usePayment(state: TerraformingState, actions: TerraformingAction[]): PaymentDraft {
  const { cost, rates } = state.board?.prompt ?? {};
  const offers = readOffers('COST_REDUCTION', actions);
  const mixes = only(offers, 'pay').filter(({ action }) => isAllowed(action));
  const [index, setIndex] = useDraft('mix', -1);
  const mix = mixes[index] ?? sensibleMix(mixes, rates);
  return {
    mix,
    // A server of the base protocol takes a cancellation that it does not list.
    cancel:
      only(offers, 'cancelPayment')[0]?.action ??
      (state.board ? undefined : { ...at(actions, 0), cancel: true }),
    unit: rates && rates.megaCredit === undefined ? 'heat' : 'money',
    waste: mix && cost !== undefined ? worthOf(mix.payment, rates) - cost : 0,
    adjustable: MEANS.filter(
      (means) => means !== 'megaCredit' && mixes.some(({ payment }) => payment[means] > 0),
    ),
    stepperOf: (means) => ({
      name: means,
      value: mix?.payment[means] ?? 0,
      values: mixes.map(({ payment }) => payment[means]),
      onChange: (count) =>
        mix && setIndex(mixes.indexOf(nearestMix(mixes, mix, means, count) ?? mix)),
    }),
  };
}
