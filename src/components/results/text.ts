import { messages as en } from '../../catalogue/results/messages/en';
import { messages as fr } from '../../catalogue/results/messages/fr';
import { defineCatalogue, useGameText } from '../language/catalogue';
import type { ScreenText } from '../language/screenText';

export type ResultsText = ScreenText<typeof fr>;

export const RESULTS_TEXT = defineCatalogue({
  fr,
  // The portal's history shows results too.
  en,
  others: import.meta.glob(['../../catalogue/results/messages/*.ts', '!**/{en,fr}.ts']),
});

export const useResultsText = (): ResultsText => useGameText(RESULTS_TEXT);
