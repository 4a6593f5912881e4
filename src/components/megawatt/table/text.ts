import { messages } from '../../../catalogue/megawatt/table/messages/fr';
import { defineCatalogue, useGameText } from '../../language/catalogue';
import type { ScreenText } from '../../language/screenText';

export type TableText = ScreenText<typeof messages>;

const TABLE_TEXT = defineCatalogue({
  fr: messages,
  others: import.meta.glob(['../../../catalogue/megawatt/table/messages/*.ts', '!**/fr.ts']),
});

export const useTableText = (): TableText => useGameText(TABLE_TEXT);
