import type { Fuels } from '../../protocol/megawatt';
import type { Terms } from '../language/phrasebook';
import { cityName } from './france';
import type { messages } from './messages/fr';
import { describeFuel, stepNumeral } from './words';

/** How the arguments of a phrase are put into words. */
export const TERMS = {
  step: (step: number, { t }) => stepNumeral(t, step),
  city: cityName,
  fuel: (amounts: Partial<Fuels>, { t }) => describeFuel(t, amounts),
} satisfies Terms<typeof messages>;
