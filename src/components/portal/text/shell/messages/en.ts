import { compiled, type Translation } from '../../../../../catalogue/language/compiled';
import type * as french from './fr';

export const messages = compiled<Translation<typeof french.messages>>({
  locale: 'en-GB',

  home: 'Home',
  boardGames: 'Board Games',
  myTables: 'My tables',
  enterCode: 'I have a code',
  admin: 'Admin',
  account: 'My account',
  login: 'Login',
  logout: 'Logout',
  menu: 'Menu',
  navigation: 'Main',
  footer: 'Footer',
  skip: 'Skip to the content',
  privacy: 'Privacy policy',
  legal: 'Legal notice',
  puzzle: 'A puzzle piece',
  icons: 'Icons: game-icons.net (CC BY 3.0)',
  date: 'December 2023',

  loading: 'Loading…',
  unreachableTitle: 'No answer',
  failedTitle: 'This page could not be shown',
  offline: 'The connection is lost. Reconnecting…',
  retry: 'Try again',
  notFoundTitle: 'Page not found',
  notFound: 'There is nothing at this address.',
  backHome: 'Back to the home page',
  back: 'Back',

  'failure.Unauthorized': 'Your session has expired. Log in again to go on.',
  'failure.Forbidden': 'This account may not do that.',
  'failure.NotStored': 'The server’s database is not available just now. Try again in a moment.',
  'failure.ServerError': 'The server met an error. Try again in a moment.',
  'failure.TableUnreadable': 'The server can no longer read this game.',
  'failure.TooManyAttempts': 'Too many attempts. Try again in a few minutes.',
  'failure.Unreachable': 'The server is unreachable. Try again in a moment.',

  'news.mailSent': 'A mail is on its way to {email}. Its link verifies your address.',
  'news.verified': 'Your email address is verified.',
  'news.signOutOwed':
    'You are logged out of this browser. The server could not be told: it will be as soon as it answers.',

  'config.unfetched':
    'This site’s settings (config.json) could not be loaded, so parts of it may not work.',
  'config.unreadable':
    'This site’s settings (config.json) cannot be read, and are ignored. Tell its administrator.',
  'config.mistaken': 'This site’s settings (config.json) have a mistake. Tell its administrator.',
});
