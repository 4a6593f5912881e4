import { messages } from '../../catalogue/throughTheAges/messages/fr';
import { TERMS } from '../../catalogue/throughTheAges/terms';
import { defineCatalogue, useGameText } from '../language/catalogue';
import type { ScreenText } from '../language/screenText';

export type Text = ScreenText<typeof messages>;

export const CATALOGUE = defineCatalogue({
  fr: messages,
  others: import.meta.glob(['../../catalogue/throughTheAges/messages/*.ts', '!**/fr.ts']),
  terms: TERMS,
});

export const useText = (): Text => useGameText(CATALOGUE);
