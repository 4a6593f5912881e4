import { messages } from '../../../catalogue/megawatt/order/messages/fr';
import { defineCatalogue, useGameText } from '../../language/catalogue';
import type { ScreenText } from '../../language/screenText';

const ORDER_TEXT = defineCatalogue({
  fr: messages,
  others: import.meta.glob(['../../../catalogue/megawatt/order/messages/*.ts', '!**/fr.ts']),
});

export const useOrderText = (): ScreenText<typeof messages> => useGameText(ORDER_TEXT);
