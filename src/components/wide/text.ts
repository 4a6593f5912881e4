import { messages } from '../../catalogue/wide/messages/fr';
import { defineCatalogue, useGameText } from '../language/catalogue';
import type { ScreenText } from '../language/screenText';

const WIDE_TEXT = defineCatalogue({
  fr: messages,
  others: import.meta.glob(['../../catalogue/wide/messages/*.ts', '!**/fr.ts']),
});

export const useWideText = (): ScreenText<typeof messages> => useGameText(WIDE_TEXT);
