import { defineText } from './language';
import { SHELL_TEXT } from './shell';

export const ACCOUNT_TEXT = defineText({
  login: ['Login', 'Connexion'],
  signIn: ['Login', 'Se connecter'],
  signUp: ['Sign up', 'Créer un compte'],
  haveAccount: ['I already have an account', 'J’ai déjà un compte'],
  forgot: ['Forgot your password?', 'Mot de passe oublié ?'],
  emailOrUsername: ['Email or username', 'E-mail ou pseudo'],
  email: ['Email', 'E-mail'],
  username: ['Username', 'Pseudo'],
  password: ['Password', 'Mot de passe'],
  confirmPassword: ['Confirm password', 'Confirmez le mot de passe'],
  emailRequired: ['Email is required', 'L’e-mail est obligatoire'],
  usernameRequired: ['Username is required', 'Le pseudo est obligatoire'],
  passwordRequired: ['Password is required', 'Le mot de passe est obligatoire'],
  passwordsDiffer: ["Passwords don't match", 'Les mots de passe sont différents'],
  demo: [
    'Demo: sign in as joueur1, with the password tablee-demo.',
    'Démo : connectez-vous en tant que joueur1, avec le mot de passe tablee-demo.',
  ],
  reset: ['Reset your password', 'Mot de passe oublié'],
  resetHelp: [
    'We will mail you a link to choose a new one.',
    'Nous vous enverrons un lien pour en choisir un nouveau.',
  ],
  sendLink: ['Send the link', 'Envoyer le lien'],
  resetSent: [
    'A reset password link has been send by email',
    'Un lien de réinitialisation vous a été envoyé par e-mail',
  ],
  change: ['Choose a new password', 'Nouveau mot de passe'],
  changeSubmit: ['Change password', 'Changer le mot de passe'],
  changed: [
    'Your password has been successfully been changed',
    'Votre mot de passe a bien été changé',
  ],
  newLink: ['Ask for a new link', 'Demander un nouveau lien'],
  linkLifetime: [
    'A link works once, within an hour.',
    'Un lien sert une seule fois, dans l’heure.',
  ],
  verifying: ['Verifying email', 'Vérification de l’e-mail'],
  verifyingHelp: [
    'If this page stays, the link has expired or was already used.',
    'Si cette page reste affichée, le lien a expiré ou a déjà servi.',
  ],
  openOutbox: ['Open the demo outbox', 'Ouvrir la boîte d’envoi de la démo'],
  accessAwaited: ['Access awaited', 'Accès en attente'],
  accessHelp: [
    (name: string) =>
      `You are signed in as ${name}. An admin has to open the board games to you; this page will then go on by itself.`,
    (name: string) =>
      `Vous êtes connecté en tant que ${name}. Un admin doit vous ouvrir les jeux de plateau ; cette page continuera alors d’elle-même.`,
  ],
});

const ERRORS = defineText({
  InvalidCredentials: ['Invalid Credentials', 'Identifiants invalides'],
  EmailAddressAlreadyTaken: ['Email address already taken', 'Cette adresse e-mail est déjà prise'],
  InvalidEmail: ['Invalid Email', 'E-mail invalide'],
  UsernameAlreadyTaken: ['Username already taken', 'Ce pseudo est déjà pris'],
  UserNotFound: ['No account linked with this email', 'Aucun compte n’est lié à cet e-mail'],
  InvalidUsername: [
    'A username has up to 32 characters, and no @',
    'Un pseudo a 32 caractères au plus, et pas de @',
  ],
  TooManyAttempts: [
    'Too many attempts. Try again in a few minutes.',
    'Trop de tentatives. Réessayez dans quelques minutes.',
  ],
  MailUnavailable: [SHELL_TEXT.en.mailUnavailable, SHELL_TEXT.fr.mailUnavailable],
  InvalidRequest: ['One of the fields is too long.', 'L’un des champs est trop long.'],
  TableNotFound: ['No table has this code.', 'Aucune table n’a ce code.'],
  TooManyTables: ['This account has too many open tables.', 'Ce compte a trop de tables ouvertes.'],
  AlreadyInGame: ['You already are in a game', 'Vous êtes déjà dans une partie'],
  Unreachable: [SHELL_TEXT.en.unreachable, SHELL_TEXT.fr.unreachable],
});

/** The message of each error code. `Unreachable` stands for any code that has none. */
export const ERROR_TEXT: Record<
  keyof typeof ERRORS,
  Record<string, string | undefined> & { Unreachable: string }
> = ERRORS;

/** Errors that are not about what was typed, so that the same form may be sent again. */
export const PASSING_ERRORS = ['Unreachable', 'TooManyAttempts', 'MailUnavailable'];
