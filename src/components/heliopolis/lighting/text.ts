import { messages } from '../../../catalogue/heliopolis/lighting/messages/fr';
import { defineCatalogue, useGameText } from '../../language/catalogue';
import type { ScreenText } from '../../language/screenText';

const SUMMARIES = defineCatalogue({
  fr: messages,
  others: import.meta.glob(['../../../catalogue/heliopolis/lighting/messages/*.ts', '!**/fr.ts']),
});

export const useSummaries = (): ScreenText<typeof messages> => useGameText(SUMMARIES);
