import { compiled, type Translation } from '../../../language/compiled';
import type * as french from './fr';

export const messages = compiled<Translation<typeof french.messages>>({
  open: 'Maximum bid',
  placed: 'Maximum {amount}',
  title: 'Secret maximum bid',
  how: 'Bids on <b>plant {plant}</b> are made for you, one Elektro at a time, up to this sum. Beyond it, you pass. Nobody sees it.',
  amount: 'Maximum',
  range: 'From {least} to {most} Elektro',
  set: 'Up to {amount}',
  close: 'Close',
  withdraw: 'Withdraw my maximum bid',
});
