import { compiled, type Translation } from '../../../language/compiled';
import type * as french from './fr';

export const messages = compiled<Translation<typeof french.messages>>({
  place: 'Pass on my turn',
  withdraw: 'You will pass · Withdraw',
  ask: 'As soon as your turn comes, <b>pass</b> for the rest of the generation?',
  remark: 'Nobody is told, and you can change your mind until then.',
});
