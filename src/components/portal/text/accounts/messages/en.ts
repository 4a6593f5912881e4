import { compiled, type Translation } from '../../../../../catalogue/language/compiled';
import type * as french from './fr';

export const messages = compiled<Translation<typeof french.messages>>({
  login: 'Login',
  signIn: 'Login',
  signUp: 'Sign up',
  haveAccount: 'I already have an account',
  losesGuest:
    'You are playing here as the guest <b><bdi>{name}</bdi></b>. Logging in would lose that seat and those games. Signing up keeps them.',
  forgot: 'Forgot your password?',

  emailOrUsername: 'Email or username',
  email: 'Email',
  username: 'Username',
  password: 'Password',
  confirmPassword: 'Confirm password',
  emailRequired: 'Email is required',
  usernameRequired: 'Username is required',
  passwordRequired: 'Password is required',
  passwordsDiffer: "Passwords don't match",
  demo: 'Demo: sign in as joueur1, with the password tablee-demo.',
  demoAccounts: 'Try a demo account',
  'role.player': 'player',
  'role.admin': 'admin',
  'role.visitor': 'may not play',

  reset: 'Reset your password',
  resetHelp: 'We will mail you a link to choose a new one.',
  resetWithoutMail:
    'This server sends no mail. Ask the person who runs it for a link to choose a new password.',
  sendLink: 'Send the link',
  resetSent: 'A reset password link has been send by email',

  change: 'Choose a new password',
  changeSubmit: 'Change password',
  changed: 'Your password has been successfully been changed',
  newLink: 'Ask for a new link',
  linkLifetime: 'A link works once, within an hour.',

  verifying: 'Verifying email',
  verifyingHelp: 'One moment…',
  newVerification: 'Once you are logged in, the home page can send you a new one.',
  shortPassword:
    'This password is easy to guess. Use at least {length, plural, one {# character} other {# characters}}.',
  openOutbox: 'Open the demo outbox',

  accessAwaited: 'Access awaited',
  accessHelp:
    'You are signed in as {name}. An admin has to open the board games to you; this page will then go on by itself.',
});
