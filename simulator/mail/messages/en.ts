import { compiled, type Translation } from '../../../src/catalogue/language/compiled';
import type * as french from './fr';

export const messages = compiled<Translation<typeof french.messages>>({
  'subject.verify': '{studio}: verify your email',
  'subject.reset': '{studio}: reset your password',
  greeting: 'Hello {username},',
  'request.verify': 'Open this link within 48 hours to verify your address.',
  'request.reset': 'Open this link within an hour to choose a new password.',
  unasked: 'If you did not ask for this, ignore this message.',
});
