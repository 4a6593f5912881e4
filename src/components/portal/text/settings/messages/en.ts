import { compiled, type Translation } from '../../../../../catalogue/language/compiled';
import type * as french from './fr';

export const messages = compiled<Translation<typeof french.messages>>({
  title: 'My account',
  cancel: 'Cancel',
  guest: 'You are playing as a guest, with no address or password.',

  'password.title': 'Password',
  'password.help': 'Changing it logs your other devices out.',
  'password.open': 'Change my password',
  'password.current': 'Current password',
  'password.new': 'New password',
  'password.repeat': 'Repeat the new password',
  'password.submit': 'Save',
  'password.done': 'Your password is changed. Your other devices are logged out.',

  'email.title': 'Email address',
  'email.open': 'Change my address',
  'email.new': 'New address',
  'email.submit': 'Send the link',
  'email.pending':
    'A link is on its way to <b><bdi>{email}</bdi></b>. Open it within 48 hours: until then, your address stays as it is.',
  'email.withdraw': 'Cancel the request',
  'email.withoutMail':
    'This server sends no mail, so it cannot confirm another address. This one only serves to log in, as your username does.',
  'email.confirmation': 'New address',
  'email.confirming': 'One moment…',
  'email.confirmed': 'Your account’s address is now <b><bdi>{email}</bdi></b>.',
  'email.check': 'Your account shows which address holds, and can send another link.',

  'sessions.title': 'Where you are logged in',
  'sessions.device': '{browser} on {system}',
  'sessions.unknown': 'Unknown device',
  'sessions.current': 'This device',
  'sessions.active': 'Active now',
  'sessions.used': 'Last used {when}',
  'sessions.unused': 'Last use unknown',
  'sessions.since': 'Logged in {when}',
  'sessions.end': 'Log out',
  'sessions.endOne': 'Log out {device}',
  'sessions.endOthers': 'Log out all the others',
  'sessions.alone': 'No other device is logged in.',

  'export.title': 'Your data',
  'export.help':
    'One JSON file with all that this site keeps about you: profile, settings, games, ratings and messages.',
  'export.submit': 'Download my data',
  'export.pending': 'Preparing the file…',
  'export.done': 'The file is ready: see your downloads.',

  'deletion.title': 'Deleting your account',
  'deletion.help':
    'Your profile, ratings and messages are erased. A bot finishes your games under way. Your moves stay in the others’ history, without your name.',
  'deletion.open': 'Delete my account',
  'deletion.submit': 'Delete for good',
  'deletion.question': 'Delete the account of <b><bdi>{name}</bdi></b>? This cannot be undone.',
  'deletion.pending': 'Deleting…',
  'deleted.title': 'Account deleted',
  'deleted.help':
    'Your account is erased, and all your devices are logged out. Thank you for playing.',
});
