import { compiled, type Translation } from '../../language/compiled';
import type * as french from './fr';

export const messages = compiled<Translation<typeof french.messages>>({
  press: 'Press{times, plural, one {} other { # times}}: {control}',
  'hint.title': 'Hint',
  'hint.warning': 'With a hint, this game will not count in your statistics.',
  'hint.accept': 'Go ahead',
  'hint.thinking': 'The strong bot is thinking…',
  'hint.given': 'The strong bot suggests:',
  'hint.dismiss': 'Close the hint',
});
