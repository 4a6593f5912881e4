import { compiled, type Translation } from '../../language/compiled';
import type * as french from './fr';

export const messages = compiled<Translation<typeof french.messages>>({
  pageTitle: '{title}: the rules',
  howToPlay: 'How to play',
  facts: '{min} to {max} players{minutes, plural, =0 {} other { · about # minutes}}',
  learn: 'Learn by playing',
  play: 'Play a game',
  views: 'Parts of the rulebook',
  rules: 'Rules',
  legend: 'Icons',
  cards: 'Cards',
  contents: 'Contents',
  now: 'Right now',
  options: 'Table options',
  'options.lead':
    'These rules describe a table left as it comes. The host may change the following before the start.',
  choice: '{name}. {about}',
  'choice.usual': '{name} (default). {about}',
  'switch.on': '<b>{name}</b> (on by default). {about}',
  'switch.off': '<b>{name}</b> (off by default). {about}',
  search: 'Search by name or effect',
  families: 'Kinds of card',
  all: 'All',
  found: '{count, plural, one {# card} other {# cards}}',
  noMatch: 'No card matches “{query}”.',
  more: 'Show more ({count} left)',
});
