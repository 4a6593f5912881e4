import { compiled } from '../../../../../catalogue/language/compiled';

export const messages = compiled({
  users: 'Utilisateurs',
  search: 'Chercher un pseudo ou un e-mail',
  newest: 'Les {count, number} plus récents. Cherchez les autres.',
  count: '{shown, number} sur {all, number}',
  mayPlay: 'Peut jouer',
  userMayPlay: 'Peut jouer: {name}',
  unconfirmed: 'Le changement pour {name} n’a pas été confirmé.',
  noMatch: 'Aucun utilisateur ne correspond.',

  forbiddenTitle: 'Réservé aux admins',
  forbidden: 'Ce compte n’est pas administrateur.',

  outbox: 'Boîte d’envoi',
  outboxHelp: 'Le mode démo n’envoie aucun e-mail : il les affiche ici.',
  noMail: 'Aucun e-mail pour l’instant.',
  openLink: 'Ouvrir le lien',
});
