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
  eventDecks: 'Events: {current} current, {future} future',
  prepared: 'Prepared by you',
  commonTactic: 'Common tactic',
});
