import { compiled, type Translation } from '../../../src/catalogue/language/compiled';
import type * as french from './fr';

export const messages = compiled<Translation<typeof french.messages>>({
  'title.turn': '{game}: your turn',
  'title.hurry': '{game}: your time is running out',
  'title.full': '{game}: your table is full',
  'title.over': '{game}: the game is over',
  'lead.turn': 'It is your turn in your game of {game}.',
  'lead.hurry': 'Your game of {game} is still waiting for you.',
  'lead.full': 'Every seat at your {game} table is taken: you can start it.',
  'lead.over': 'Your game of {game} is over. The results are waiting for you.',
  company: 'With {players}.',
  bots: '{count, plural, one {a bot} other {# bots}}',
  'left.days': 'You have {count, plural, one {# day} other {# days}} left.',
  'left.hours': 'You have {count, plural, one {# hour} other {# hours}} left.',
  'left.minutes': 'You have {count, plural, one {# minute} other {# minutes}} left.',
  'left.seconds': 'You have {count, plural, one {# second} other {# seconds}} left.',
  thenBot: 'After that, a bot makes this move for you.',
  greeting: 'Hello {username},',
  open: 'Open the table:',
  stop: 'Stop emails about your games:',
});
