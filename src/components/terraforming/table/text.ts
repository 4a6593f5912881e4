import { messages } from '../../../catalogue/terraforming/table/messages/fr';
import { defineCatalogue, useGameText } from '../../language/catalogue';
import type { ScreenText } from '../../language/screenText';

const TABLE_TEXT = defineCatalogue({
  fr: messages,
  others: import.meta.glob(['../../../catalogue/terraforming/table/messages/*.ts', '!**/fr.ts']),
});

export type TableText = ScreenText<typeof messages>;

export const useTableText = (): TableText => useGameText(TABLE_TEXT);
