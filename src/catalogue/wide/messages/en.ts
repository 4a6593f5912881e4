import { compiled, type Translation } from '../../language/compiled';
import type * as french from './fr';

export const messages = compiled<Translation<typeof french.messages>>({
  yours: 'Your turn.',
  watching: 'You are watching this game.',
  over: 'The game has ended.',
  menu: 'Table menu',
  escape: 'Esc',
  keys: 'The arrow keys go from piece to piece, and Enter chooses one.',
  points: 'VP',
  pointsNow: 'Points right now',
  toPlay: 'to play',
  earlier: 'Earlier',
  results: 'Results',
});
