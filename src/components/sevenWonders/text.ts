import { messages } from '../../catalogue/sevenWonders/messages/fr';
import { TERMS } from '../../catalogue/sevenWonders/terms';
import { defineCatalogue, useGameText } from '../language/catalogue';
import type { ScreenText } from '../language/screenText';

export type Text = ScreenText<typeof messages>;

export const CATALOGUE = defineCatalogue({
  fr: messages,
  others: import.meta.glob(['../../catalogue/sevenWonders/messages/*.ts', '!**/fr.ts']),
  terms: TERMS,
});

export const useText = (): Text => useGameText(CATALOGUE);
