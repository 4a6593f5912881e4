import { compiled, type Translation } from '../../../language/compiled';
import type * as french from './fr';

export const messages = compiled<Translation<typeof french.messages>>({
  'name.sides': 'Sides',
  'name.sides.chosen': 'Chosen',
  'about.sides.chosen': 'Each player picks their wonder’s side.',
  'name.sides.A': 'All A',
  'about.sides.A': 'The simple sides, for a first game.',
  'name.sides.B': 'All B',
  'about.sides.B': 'The sides with the most varied powers.',
  'name.leaders': 'Leaders',
  'about.leaders': 'A leader to recruit before each age, and 6 coins instead of 3.',
});
