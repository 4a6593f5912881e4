import { defineCatalogue } from '../../../language/catalogue';
import { messages as en } from './messages/en';
import { messages as fr } from './messages/fr';

/** A message for each code that a call can fail with. */
export const ERROR_TEXT = defineCatalogue({
  fr,
  en,
  others: import.meta.glob(['./messages/*.ts', '!**/{en,fr}.ts']),
});
