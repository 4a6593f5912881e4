import { messages } from '../../catalogue/table/messages/fr';
import { defineCatalogue, useGameText } from '../language/catalogue';
import type { ScreenText } from '../language/screenText';

export type Text = ScreenText<typeof messages>;

export const TABLE_TEXT = defineCatalogue({
  fr: messages,
  others: import.meta.glob(['../../catalogue/table/messages/*.ts', '!**/fr.ts']),
});

export const useText = (): Text => useGameText(TABLE_TEXT);
