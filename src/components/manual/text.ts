import { messages } from '../../catalogue/manual/messages/fr';
import { defineCatalogue, useGameText } from '../language/catalogue';
import type { ScreenText } from '../language/screenText';

export const MANUAL_TEXT = defineCatalogue({
  fr: messages,
  others: import.meta.glob(['../../catalogue/manual/messages/*.ts', '!**/fr.ts']),
});

export const useManualText = (): ScreenText<typeof messages> => useGameText(MANUAL_TEXT);
