import { compiled, type Translation } from '../../../language/compiled';
import type * as french from './fr';

export const messages = compiled<Translation<typeof french.messages>>({
  'name.map': 'Map',
  'name.map.tharsis': 'Tharsis',
  'about.map.tharsis': 'The classic map, with its volcanoes and Noctis.',
  'name.map.hellas': 'Hellas',
  'about.map.hellas': 'An inland sea and the south pole. Other milestones and awards.',
  'name.map.elysium': 'Elysium',
  'about.map.elysium': 'Ocean to the north, desert to the south. Other milestones and awards.',
  'name.corporateEra': 'Corporate Era',
  'about.corporateEra': 'More cards; productions start at 0, not 1.',
  'name.prelude': 'Preludes',
  'about.prelude': 'Two starting cards, for a quicker game.',
  'name.venus': 'Venus',
  'about.venus': 'One more track, with its cards.',
  'name.draft': 'Draft',
  'about.draft': 'Cards go from hand to hand before they are bought.',
  'name.worldGovernment': 'World Government',
  'about.worldGovernment': 'One parameter rises every generation.',
  'name.beginner': 'Beginner Corporation',
  'about.beginner': 'On offer: 42 M€ and 10 free cards.',
});
