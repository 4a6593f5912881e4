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
  'error.MailUnavailable': 'Mail is unavailable on this server. Ask its administrator.',
  'error.WrongPassword': 'That is not your current password.',
  'error.SameEmail': 'That is already your address.',
  'error.LastAdmin': 'You are the only admin. The site needs another before you can go.',
  'error.InvalidRequest': 'One of the fields is too long.',
  'error.TableNotFound': 'No table has this code.',
  'error.InvitationNotFound': 'No table has this link or code. Check it with your host.',
  'error.InvitationRenewed': 'The host has replaced this invitation. Ask for the new one.',
  'error.InvitationSpent': 'This invitation is used up: the game is over, or the table was closed.',
  'error.TableFull': 'Every seat is taken. The host can free one, or add one.',
  'error.AlreadyStarted': 'The game has already started.',
  'error.NameTaken': 'Someone at this table already has that name.',
  'error.GuestsOff': 'On this site, you need an account that may play to sit down.',
  'error.Removed': 'The host has removed you from this table.',
  'error.TooManyTables': 'This account has too many open tables.',
  'error.TooManySlowTables': 'You already have 20 games over days. Finish or leave one first.',
  'error.AlreadyInGame': 'You already are in a game',
});
