import { messages as en } from '../../catalogue/common/messages/en';
import { messages as fr } from '../../catalogue/common/messages/fr';
import { defineCatalogue } from '../language/catalogue';

/** The few words that the portal and the tables share. */
export const COMMON_TEXT = defineCatalogue({
  fr,
  en,
  others: import.meta.glob(['../../catalogue/common/messages/*.ts', '!**/{en,fr}.ts']),
});
