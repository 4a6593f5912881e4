import { messages } from '../../catalogue/heliopolis/messages/fr';
import { TERMS } from '../../catalogue/heliopolis/terms';
import { defineCatalogue, useGameText } from '../language/catalogue';
import type { ScreenText } from '../language/screenText';

export type Text = ScreenText<typeof messages>;

export const CATALOGUE = defineCatalogue({
  fr: messages,
  others: import.meta.glob(['../../catalogue/heliopolis/messages/*.ts', '!**/fr.ts']),
  terms: TERMS,
});

export const useText = (): Text => useGameText(CATALOGUE);
