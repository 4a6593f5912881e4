import { messages } from '../../catalogue/throughTheAges/messages/fr';
import { defineCatalogue, useGameText } from '../language/catalogue';
import type { ScreenText } from '../language/screenText';

export type Text = ScreenText<typeof messages>;

export const CATALOGUE = defineCatalogue({
  fr: messages,
  others: import.meta.glob(['../../catalogue/throughTheAges/messages/*.ts', '!**/fr.ts']),
});

export const useText = (): Text => useGameText(CATALOGUE);
