import { defineCatalogue } from '../../../language/catalogue';
import { messages as en } from './messages/en';
import { messages as fr } from './messages/fr';

export const SETTINGS_TEXT = defineCatalogue({
  fr,
  en,
  others: import.meta.glob(['./messages/*.ts', '!**/{en,fr}.ts']),
});
