import { messages } from '../../../catalogue/sevenWonders/lighting/messages/fr';
import { defineCatalogue, useGameText } from '../../language/catalogue';
import type { ScreenText } from '../../language/screenText';

const SUMMARIES = defineCatalogue({
  fr: messages,
  others: import.meta.glob(['../../../catalogue/sevenWonders/lighting/messages/*.ts', '!**/fr.ts']),
});

export const useSummaries = (): ScreenText<typeof messages> => useGameText(SUMMARIES);
