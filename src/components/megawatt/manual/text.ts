import { messages } from '../../../catalogue/megawatt/manual/messages/fr';
import { defineCatalogue } from '../../language/catalogue';
import type { ScreenText } from '../../language/screenText';

export type Prose = ScreenText<typeof messages>;

export const PROSE = defineCatalogue({
  fr: messages,
  others: import.meta.glob(['../../../catalogue/megawatt/manual/messages/*.ts', '!**/fr.ts']),
});
