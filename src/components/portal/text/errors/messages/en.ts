import { compiled, type Translation } from '../../../../../catalogue/language/compiled';
import type * as french from './fr';

export const messages = compiled<Translation<typeof french.messages>>({
  'error.InvalidCredentials': 'Invalid Credentials',
  'error.EmailAddressAlreadyTaken': 'Email address already taken',
  'error.InvalidEmail': 'Invalid Email',
  'error.UsernameAlreadyTaken': 'Username already taken',
  'error.UserNotFound': 'No account linked with this email',
  'error.InvalidUsername': 'A username has 1 to 32 visible characters, and no @',
  'error.ReservedUsername': 'This name is kept for bots, televisions or removed accounts',
  'error.InvalidToken': 'This link has expired or was already used.',
  'error.LinkSpentUnseen':
    'This link is no longer valid. Your last try probably went through: log in with your new password.',
  'error.Unauthorized': 'Your session has expired. Log in again to go on.',
  'error.Forbidden': 'This account may not do that.',
  'error.NotStored': 'The server’s database is not available just now. Try again in a moment.',
  'error.ServerError': 'The server met an error. Try again in a moment.',
  'error.TableUnreadable': 'The server can no longer read this game.',
  'error.TooManyAttempts': 'Too many attempts. Try again in a few minutes.',
  'error.MailUnavailable': 'Mail is unavailable on this server. Ask its administrator.',
  'error.InvalidRequest': 'One of the fields is too long.',
  'error.TableNotFound': 'No table has this code.',
  'error.TooManyTables': 'This account has too many open tables.',
  'error.AlreadyInGame': 'You already are in a game',
  'error.Unreachable': 'The server is unreachable. Try again in a moment.',
});
