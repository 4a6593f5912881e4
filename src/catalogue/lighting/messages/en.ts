import { compiled, type Translation } from '../../language/compiled';
import type * as french from './fr';

export const messages = compiled<Translation<typeof french.messages>>({
  press: 'Press{times, plural, one {} other { # times}}: {control}',
});
