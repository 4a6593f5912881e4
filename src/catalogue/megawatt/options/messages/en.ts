import { compiled, type Translation } from '../../../language/compiled';
import type * as french from './fr';

export const messages = compiled<Translation<typeof french.messages>>({
  'name.length': 'Game',
  'name.length.full': 'Full',
  'about.length.full': 'All three steps, up to 17 cities, or 21 for two players.',
  'name.length.beginner': 'Beginners',
  'about.length.beginner': 'Step 1 alone, up to 7 cities.',
  'name.money': 'Money',
  'name.money.open': 'Open',
  'about.money.open': 'Everyone sees how much the others have.',
  'name.money.hidden': 'Hidden',
  'about.money.hidden': 'You see only your own. Payments stay public.',
});
