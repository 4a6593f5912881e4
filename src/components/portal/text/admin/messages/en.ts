import { compiled, type Translation } from '../../../../../catalogue/language/compiled';
import type * as french from './fr';

export const messages = compiled<Translation<typeof french.messages>>({
  users: 'Users',
  search: 'Search by name or email',
  newest: 'The {count, number} newest. Search for the others.',
  count: '{shown, number} of {all, number}',
  mayPlay: 'May play',
  userMayPlay: 'May play: {name}',
  unconfirmed: 'The change for {name} was not confirmed.',
  noMatch: 'No user matches.',

  tables: 'Tables',
  tableCount: '{total, plural, one {# table} other {# tables}} open or under way',
  noTable: 'No table is open or under way.',
  older: 'Older',
  newer: 'Newer',
  'table.open': 'Waiting, {taken, number} of {seats, number}',
  'table.playing': 'Under way',
  'table.slow': 'over days',
  'table.private': 'private',
  'table.opened': 'Opened {when}',
  'table.lastMove': 'last move {when}',
  'table.noMove': 'no move yet',
  'table.bot': '(a bot plays)',
  'table.awaited': 'to play',
  'table.close': 'Close',
  'table.closeOne': 'Close the table of {game}',
  'table.question': 'Close the table of <b>{game}</b>?',
  'table.consequences': 'Its players are told, and cannot resume it. No rating changes.',
  'table.closed': 'The table is closed.',
  'table.unclosed': 'Closing the table was not confirmed.',

  forbiddenTitle: 'Admins only',
  forbidden: 'This account is not an admin.',

  outbox: 'Outbox',
  outboxHelp: 'Demo mode sends no mail: it shows them here.',
  noMail: 'No mail yet.',
  openLink: 'Open the link',
});
