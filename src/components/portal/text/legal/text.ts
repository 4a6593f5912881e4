import { defineCatalogue } from '../../../language/catalogue';
import { messages as fr } from './messages/fr';

/** Read in the language of the tables: like them, the legal pages are French until one is chosen. */
export const LEGAL_TEXT = defineCatalogue({
  fr,
  others: import.meta.glob(['./messages/*.ts', '!**/fr.ts']),
});
