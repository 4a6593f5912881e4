import { compiled, type Translation } from '../../language/compiled';
import type * as french from './fr';

export const messages = compiled<Translation<typeof french.messages>>({
  yes: 'Yes',
  no: 'No',
  close: 'Close',
  confirmation: 'Confirmation',

  'carousel.role': 'carousel',
  'carousel.scroll': 'Scroll',
  'carousel.previous': 'Previous',
  'carousel.next': 'Next',
  'carousel.position': '{index} of {count}',

  'stepper.button': '{label}: {direction}',
  'stepper.less': 'less',
  'stepper.more': 'more',

  'zoom.closer': 'Zoom in',
  'zoom.farther': 'Zoom out',
  'zoom.fit': 'Show all',

  'language.label': 'Language',
  'language.offer': 'Play in English',
  'language.decline': 'No thanks',
  'language.failed': 'Some text could not be loaded, and stays in French. Reload to try again.',

  'color.red': 'red',
  'color.green': 'green',
  'color.blue': 'blue',
  'color.yellow': 'yellow',
  'color.magenta': 'magenta',
  'color.cyan': 'cyan',
  'color.orange': 'orange',
  'color.white': 'white',

  // A name that starts with "Bot" is one that no account can have.
  'name.bot': 'Bot {color}',
  'name.removed': 'Deleted account',

  'score.points': '{count, plural, one {# point} other {# points}}',
  'score.cities': '{count, plural, one {# city} other {# cities}}',
});
