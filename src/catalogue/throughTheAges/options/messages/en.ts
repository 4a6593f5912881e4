import { compiled, type Translation } from '../../../language/compiled';
import type * as french from './fr';

export const messages = compiled<Translation<typeof french.messages>>({
  'name.length': 'Length',
  'name.length.full': 'Full',
  'about.length.full': 'From Antiquity to Age III, in about twenty rounds.',
  'name.length.short': 'Short',
  'about.length.short': 'The game ends after Age II.',
  'name.peaceful': 'Peaceful game',
  'about.peaceful': 'No aggressions and no wars. Strength still counts for events and colonies.',
});
