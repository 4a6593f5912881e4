import { compiled, type Translation } from '../../../../../catalogue/language/compiled';
import type * as french from './fr';

export const messages = compiled<Translation<typeof french.messages>>({
  prevails:
    'This page is a translation. If it differs from the French version, the French version prevails.',
  notGiven: 'not given by the site’s operator',

  'publisher.name': 'Name',
  'publisher.legalForm': 'Legal form',
  'publisher.address': 'Address',
  'publisher.registration': 'Registration',
  'publisher.director': 'Publication director',
  'publisher.email': 'Email',
  'publisher.phone': 'Telephone',
  'publisher.hosting': 'Hosting provider',

  'notice.title': 'Legal notice',
  'notice.publisher': 'Publisher of the site',
  'notice.games': 'The board games',
  'notice.unofficial':
    'This site offers unofficial adaptations, and has no connection with the publishers of the games whose rules they follow. It uses neither their illustrations nor the text of their cards. The names of the games belong to their owners.',
  'notice.art': 'Icons and fonts',
  'notice.licences':
    'The icons and silhouettes come from <icons>game-icons.net</icons> (Lorc, Delapouite and their contributors), under the <licence>CC BY 3.0</licence> licence; they have been recoloured. The fonts Barlow Semi Condensed (Jeremy Tribby) and Grenze (Omnibus-Type) are under the SIL Open Font License 1.1.',

  'credit.sameTitle': 'Based on the game by {designers}.',
  'credit.otherTitle': 'Based on {original}, by {designers}.',

  'privacy.title': 'Privacy policy',
  'privacy.summary':
    'This site sets no cookies, shows no advertising and does not measure its audience.',
  'privacy.controller': 'Data controller',
  'privacy.server': 'What the server keeps',
  'privacy.purpose':
    'This data is used to sign you in, to run your games and to show them to you again. Accounts and games are not deleted automatically. When an account is deleted, its moves stay in the other players’ games, without its username.',
  'privacy.readers': 'Who sees it',
  'privacy.readers.text':
    'Other players see your username, your public moves, your scores, your rating and your statistics. A private table is seen only by those who have its invitation. Only administrators see your email address. It is passed to the site’s mail service only for messages about your address or your password, and for those about your games played over days, which you can stop. If you turn notifications on, they go through the service of your browser’s maker (such as Apple, Google, Microsoft or Mozilla), which may be outside the European Union. It sees when this site sends you one, but not its content, which is encrypted.',
  'privacy.browser': 'What your browser keeps',
  'privacy.browser.text':
    'Your sign-in token, until the server has noted that you logged out; your language; your alert preferences and, if you turn them on, your subscription to notifications; which messages you have read, and whom you have muted; and, for as long as the tab stays open, the choice that you were making. If the site is connected to a server that issues no token, your login and your password are kept instead.',
  'privacy.rights': 'Your rights',
  'privacy.rights.text':
    'Under “My account”, you can change your address, download your data and delete your account. You may also ask the data controller for access to your data, or for its rectification, erasure or portability, and you may object to its processing. You may complain to the <authority>CNIL</authority>, the French data protection authority.',

  'kept.account': 'Your account',
  'kept.account.text':
    'Your username, your email address, a hash of your password (never the password itself), your permissions, the language of your emails, the date the account was created, whether the address is verified and the date the last verification email was sent. A new address that you ask for, until you confirm it.',
  'kept.tokens': 'Your sign-ins',
  'kept.tokens.text':
    'A hash of each token and, for a sign-in, its date, its last use and the names of the browser and the system. A sign-in token lasts 30 days, a verification link 48 hours, and a password reset link one hour.',
  'kept.games': 'Your games',
  'kept.games.text':
    'The tables at which you take a seat, each of your moves with its time and your thinking time, your scores, your rating and your statistics.',
  'kept.chat': 'Your messages',
  'kept.chat.text':
    'What you write at a table, with its time. Only that table’s players read it. It is deleted with your account.',
  'kept.notices': 'Your notifications',
  'kept.notices.text':
    'For each device on which you turn them on: the address that its notification service gives it, its encryption keys and its language, until you turn them off or log out. Also whether you want emails, and the last turn that you were told of at each table under way. So as not to disturb you, the server knows whether a table’s page is visible and when you last touched it; this stays in memory.',
  'kept.guests': 'If you play as a guest',
  'kept.guests.text':
    'The name that you typed, and a hash of your token. They are deleted 30 days after your last invitation or change of device, or sooner if you have neither a seat nor a game. Your name and your messages stay in the other players’ games.',
  'kept.hunt': 'The puzzle hunt',
  'kept.hunt.text':
    'For its guests only: the answers found, their progress, a hash of their sign-in token and the accounts from which they signed in.',
  'kept.address': 'Your IP address',
  'kept.address.text':
    'It is held in memory to limit repeated attempts, and is never written to the database.',
});
