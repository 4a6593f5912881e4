import { compiled, type Translation } from '../../../src/catalogue/language/compiled';
import type * as french from './fr';

export const messages = compiled<Translation<typeof french.messages>>({
  invitedBy: '{host} invites you to play {game}',
  withGuests: 'Type your name and take a seat: no account, nothing to install.',
  withAccounts: 'Log in and take a seat.',
});
