import { defineText } from './language';

export const SHELL_TEXT = defineText({
  home: ['Home', 'Accueil'],
  boardGames: ['Board Games', 'Jeux de plateau'],
  admin: ['Admin', 'Admin'],
  login: ['Login', 'Connexion'],
  logout: ['Logout', 'Déconnexion'],
  menu: ['Menu', 'Menu'],
  navigation: ['Main', 'Principale'],
  footer: ['Footer', 'Pied de page'],
  skip: ['Skip to the content', 'Aller au contenu'],
  privacy: ['Privacy policy', 'Confidentialité'],
  legal: ['Legal notice', 'Mentions légales'],
  puzzle: ['A puzzle piece', 'Une pièce de puzzle'],
  icons: ['Icons: game-icons.net (CC BY 3.0)', 'Icônes : game-icons.net (CC BY 3.0)'],
  date: ['December 2023', 'Décembre 2023'],
  loading: ['Loading…', 'Chargement…'],
  unreachableTitle: ['No answer', 'Pas de réponse'],
  unreachable: [
    'The server is unreachable. Try again in a moment.',
    'Le serveur est injoignable. Réessayez dans un instant.',
  ],
  mailUnavailable: [
    'Mail is unavailable on this server. Ask its administrator.',
    'L’envoi d’e-mails est indisponible sur ce serveur. Adressez-vous à son administrateur.',
  ],
  offline: ['The connection is lost. Reconnecting…', 'La connexion est perdue. Reconnexion…'],
  retry: ['Try again', 'Réessayer'],
  notFoundTitle: ['Page not found', 'Page introuvable'],
  notFound: ['There is nothing at this address.', 'Il n’y a rien à cette adresse.'],
  backHome: ['Back to the home page', 'Retour à l’accueil'],
  back: ['Back', 'Retour'],
});
