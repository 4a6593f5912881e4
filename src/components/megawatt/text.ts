import { messages } from '../../catalogue/megawatt/messages/fr';
import { TERMS } from '../../catalogue/megawatt/terms';
import { defineCatalogue, useGameText } from '../language/catalogue';
import type { ScreenText } from '../language/screenText';

export type Text = ScreenText<typeof messages>;

export const CATALOGUE = defineCatalogue({
  fr: messages,
  others: import.meta.glob(['../../catalogue/megawatt/messages/*.ts', '!**/fr.ts']),
  terms: TERMS,
});

export const useText = (): Text => useGameText(CATALOGUE);
