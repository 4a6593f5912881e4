import { compiled, type Translation } from '../../../../../catalogue/language/compiled';
import type * as french from './fr';

export const messages = compiled<Translation<typeof french.messages>>({
  invitedBy: '<bdi>{host}</bdi> invites you to',
  invited: 'You are invited to',
  facts: '{seats, plural, one {# player} other {# players}} · about {minutes} minutes',
  seated: 'At the table',
  free: '{count, plural, one {# seat free} other {# seats free}}',
  name: 'Your name',
  nameRequired: 'Type the name that the others will see.',
  nameOfAccount: 'This name belongs to an account. Log in, or choose another.',
  sit: 'Take a seat',
  sittingAs: 'You will play as <b><bdi>{name}</bdi></b>.',
  noAccountNeeded: 'No account needed. You can make one later and keep your games.',
  howToPlay: 'How to play',
  haveAccount: 'I have an account',
  watch: 'Watch the game',
  toCurrent: 'Back to my table',

  problem: 'This invitation does not work',
  otherCode: 'Enter a code',
  join: 'Join a table',
  joinHelp: 'Type the five characters on your host’s screen.',

  hello: 'Hello <bdi>{name}</bdi>',
  asGuest:
    'You are playing as a guest. This browser keeps your seat for 30 days. With an account, you keep your games for good.',
  awaitsGrant: 'Your account plays by invitation, until an administrator opens the tables to it.',
  signUp: 'Make an account',
  move: 'Move to another device',
  moveQr: 'QR code of your seat',
  moveHelp:
    'Scan this code with the other device, or open the link on it. It works once, within 10 minutes, and gives your seat away: keep it to yourself.',
  arrival: 'Take your seat here',
  arrivalHelp: 'Your seat moves to this device, and the other one is signed out.',
  arrivalReplaces: 'This browser will no longer be signed in as <b><bdi>{name}</bdi></b>.',
  arrive: 'Carry on here',
});
