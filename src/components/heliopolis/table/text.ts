import { messages } from '../../../catalogue/heliopolis/table/messages/fr';
import { defineCatalogue, useGameText } from '../../language/catalogue';
import type { ScreenText } from '../../language/screenText';

export type TableText = ScreenText<typeof messages>;

export const TABLE_WORDS = defineCatalogue({
  fr: messages,
  others: import.meta.glob(['../../../catalogue/heliopolis/table/messages/*.ts', '!**/fr.ts']),
});

export const useTableText = (): TableText => useGameText(TABLE_WORDS);
