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

  forbiddenTitle: 'Admins only',
  forbidden: 'This account is not an admin.',

  outbox: 'Outbox',
  outboxHelp: 'Demo mode sends no mail: it shows them here.',
  noMail: 'No mail yet.',
  openLink: 'Open the link',
});
