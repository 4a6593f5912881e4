import { compiled } from '../../../../../catalogue/language/compiled';

export const messages = compiled({
  login: 'Connexion',
  signIn: 'Se connecter',
  signUp: 'Créer un compte',
  haveAccount: 'J’ai déjà un compte',
  losesGuest:
    'Vous jouez ici en invité, sous le nom de <b><bdi>{name}</bdi></b>. Vous connecter vous ferait perdre cette place et ces parties. Créer un compte les garde.',
  forgot: 'Mot de passe oublié ?',

  emailOrUsername: 'E-mail ou pseudo',
  email: 'E-mail',
  username: 'Pseudo',
  password: 'Mot de passe',
  confirmPassword: 'Confirmez le mot de passe',
  emailRequired: 'L’e-mail est obligatoire',
  usernameRequired: 'Le pseudo est obligatoire',
  passwordRequired: 'Le mot de passe est obligatoire',
  passwordsDiffer: 'Les mots de passe sont différents',
  demo: 'Démo : connectez-vous en tant que joueur1, avec le mot de passe tablee-demo.',
  demoAccounts: 'Essayez un compte de démo',
  'role.player': 'peut jouer',
  'role.admin': 'admin',
  'role.visitor': 'ne peut pas jouer',

  reset: 'Mot de passe oublié',
  resetHelp: 'Nous vous enverrons un lien pour en choisir un nouveau.',
  resetWithoutMail:
    'Ce serveur n’envoie pas d’e-mail. Demandez à la personne qui l’héberge un lien pour choisir un nouveau mot de passe.',
  sendLink: 'Envoyer le lien',
  resetSent: 'Un lien de réinitialisation vous a été envoyé par e-mail',

  change: 'Nouveau mot de passe',
  changeSubmit: 'Changer le mot de passe',
  changed: 'Votre mot de passe a bien été changé',
  newLink: 'Demander un nouveau lien',
  linkLifetime: 'Un lien sert une seule fois, dans l’heure.',

  verifying: 'Vérification de l’e-mail',
  verifyingHelp: 'Un instant…',
  newVerification: 'Après votre connexion, la page d’accueil peut vous en envoyer un autre.',
  shortPassword:
    'Ce mot de passe est facile à deviner. Prenez au moins {length, plural, one {# caractère} other {# caractères}}.',
  openOutbox: 'Ouvrir la boîte d’envoi de la démo',

  accessAwaited: 'Accès en attente',
  accessHelp:
    'Vous êtes connecté en tant que {name}. Un admin doit vous ouvrir les jeux de plateau ; cette page continuera alors d’elle-même.',
});
