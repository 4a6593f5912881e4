import { compiled, type Translation } from '../../../src/catalogue/language/compiled';
import type * as french from './fr';

export const messages = compiled<Translation<typeof french.messages>>({
  'subject.verify': '{studio}: verify your email',
  'subject.reset': '{studio}: reset your password',
  'subject.email': '{studio}: confirm your new address',
  'subject.emailAsked': '{studio}: a change of address was requested',
  'subject.emailChanged': '{studio}: your address has changed',
  greeting: 'Hello {username},',
  'request.verify': 'Open this link within 48 hours to verify your address.',
  'request.reset': 'Open this link within an hour to choose a new password.',
  'request.email': 'Open this link within 48 hours to make this your account’s address.',
  'warning.emailAsked':
    'Someone has asked, with your password, to change your account’s address. If it was not you, change your password at once: that cancels the request.',
  'warning.emailChanged':
    'Your account has a new address, and this one will get no more of its mail. If this was not your doing, tell whoever runs the site.',
  unasked: 'If you did not ask for this, ignore this message.',
});
