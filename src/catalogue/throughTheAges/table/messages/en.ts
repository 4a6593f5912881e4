import { compiled, type Translation } from '../../../language/compiled';
import type * as french from './fr';

export const messages = compiled<Translation<typeof french.messages>>({
  age: 'Age {age}',
  event: 'Event',
  lastRound: 'Last round',
  hand: 'Your hand',
  deselect: 'Close these choices',
  cardsInHand: '{count, plural, one {# civil card} other {# civil cards}} in hand',
  militaryCards: '{count, plural, one {# military card} other {# military cards}} in hand',
  yellowBank:
    'Each new worker comes from the yellow bank. As it empties, they cost more, and your people eat more and need more happiness.',
  blueBank:
    'Stored food and resources tie up these tokens. Each group that is emptied costs 2 resources a turn in corruption.',
  prepared: 'Prepared by you',
  commonTactic: 'Common tactic',
});
