import { compiled, type Translation } from '../../../language/compiled';
import type * as french from './fr';

export const messages = compiled<Translation<typeof french.messages>>({
  'name.length': 'Length',
  'name.length.short': 'Short',
  'about.length.short': 'The Eclipse has 12 steps fewer.',
  'name.length.normal': 'Normal',
  'about.length.normal': 'About thirty rounds.',
  'name.length.long': 'Long',
  'about.length.long': 'The Eclipse has 12 steps more.',
  'name.theft': 'Theft',
  'about.theft': 'Resources can be taken from a rival.',
});
