import { FUELS, type Fuels } from '../../protocol/megawatt';
import type { Text } from '../language/text';
import type { messages } from './messages/fr';
import type { Plant } from './plants';

type Words = Text<typeof messages>;

/** "2 charbons et 1 pétrole"; empty when there is none. */
export function describeFuel(t: Words, amounts: Partial<Fuels>): string {
  const present = FUELS.filter((fuel) => amounts[fuel]);
  return t.and(present.map((fuel) => t(`amount.${fuel}`, { count: amounts[fuel] ?? 0 })));
}

export function describePlant(t: Words, { price, kind, burns, houses }: Plant): string {
  const plant = { plant: price, kind: t(`kind.${kind}`), houses };
  return kind === 'GREEN' || kind === 'FUSION'
    ? t('plant.free', plant)
    : t('plant.burning', { ...plant, fuel: t(`amount.${kind}`, { count: burns }) });
}

export const stepNumeral = (t: Words, step: number): string =>
  t('era.numeral', { step: String(step) });

/** "Âge II", "Step 2". */
export const stepName = (t: Words, step: number): string =>
  t('era.step', { step: stepNumeral(t, step) });
