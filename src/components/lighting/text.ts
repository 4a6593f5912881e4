import { messages } from '../../catalogue/lighting/messages/fr';
import { defineCatalogue, useGameText } from '../language/catalogue';
import type { ScreenText } from '../language/screenText';

const LIGHTING_TEXT = defineCatalogue({
  fr: messages,
  others: import.meta.glob(['../../catalogue/lighting/messages/*.ts', '!**/fr.ts']),
});

export const useLightingText = (): ScreenText<typeof messages> => useGameText(LIGHTING_TEXT);
