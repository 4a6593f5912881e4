import { compiled } from '../../../../../catalogue/language/compiled';

export const messages = compiled({
  // How dates and figures are written.
  locale: 'fr-FR',

  home: 'Accueil',
  boardGames: 'Jeux de plateau',
  myTables: 'Mes tables',
  enterCode: 'J’ai un code',
  admin: 'Admin',
  account: 'Mon compte',
  login: 'Connexion',
  logout: 'Déconnexion',
  menu: 'Menu',
  navigation: 'Principale',
  footer: 'Pied de page',
  skip: 'Aller au contenu',
  privacy: 'Confidentialité',
  legal: 'Mentions légales',
  puzzle: 'Une pièce de puzzle',
  icons: 'Icônes : game-icons.net (CC BY 3.0)',
  date: 'Décembre 2023',

  loading: 'Chargement…',
  unreachableTitle: 'Pas de réponse',
  failedTitle: 'Cette page n’a pas pu s’afficher',
  offline: 'La connexion est perdue. Reconnexion…',
  retry: 'Réessayer',
  notFoundTitle: 'Page introuvable',
  notFound: 'Il n’y a rien à cette adresse.',
  backHome: 'Retour à l’accueil',
  back: 'Retour',

  'failure.Unauthorized': 'Votre session a expiré. Reconnectez-vous pour continuer.',
  'failure.Forbidden': 'Ce compte n’en a pas le droit.',
  'failure.NotStored': 'La base de données du serveur est indisponible. Réessayez dans un instant.',
  'failure.ServerError': 'Le serveur a rencontré une erreur. Réessayez dans un instant.',
  'failure.TableUnreadable': 'Le serveur ne peut plus lire cette partie.',
  'failure.TooManyAttempts': 'Trop de tentatives. Réessayez dans quelques minutes.',
  'failure.Unreachable': 'Le serveur est injoignable. Réessayez dans un instant.',

  'news.mailSent': 'Un e-mail part vers {email}. Son lien confirme votre adresse.',
  'news.verified': 'Votre adresse e-mail est confirmée.',
  'news.signOutOwed':
    'Ce navigateur est déconnecté. Le serveur n’a pas pu être prévenu : il le sera dès qu’il répondra.',

  'config.unfetched':
    'Les réglages du site (config.json) n’ont pas pu être chargés : il peut mal fonctionner.',
  'config.unreadable':
    'Les réglages du site (config.json) sont illisibles, et ignorés. Prévenez son administrateur.',
  'config.mistaken':
    'Les réglages du site (config.json) contiennent une erreur. Prévenez son administrateur.',
});
