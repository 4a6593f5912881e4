import { messages } from '../../../catalogue/throughTheAges/table/messages/fr';
import { defineCatalogue, useGameText } from '../../language/catalogue';
import type { ScreenText } from '../../language/screenText';

export type TableText = ScreenText<typeof messages>;

export const TABLE_WORDS = defineCatalogue({
  fr: messages,
  others: import.meta.glob(['../../../catalogue/throughTheAges/table/messages/*.ts', '!**/fr.ts']),
});

export const useTableText = (): TableText => useGameText(TABLE_WORDS);
