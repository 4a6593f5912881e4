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

  tables: 'Tables',
  tableCount:
    '{total, plural, one {# table ouverte ou en cours} other {# tables ouvertes ou en cours}}',
  noTable: 'Aucune table n’est ouverte ni en cours.',
  older: 'Plus anciennes',
  newer: 'Plus récentes',
  'table.open': 'En attente, {taken, number} sur {seats, number}',
  'table.playing': 'En cours',
  'table.slow': 'sur plusieurs jours',
  'table.private': 'privée',
  'table.opened': 'Ouverte {when}',
  'table.lastMove': 'dernier coup {when}',
  'table.noMove': 'aucun coup joué',
  'table.bot': '(un bot joue)',
  'table.awaited': 'doit jouer',
  'table.close': 'Fermer',
  'table.closeOne': 'Fermer la table de {game}',
  'table.question': 'Fermer la table de <b>{game}</b> ?',
  'table.consequences':
    'Ses joueurs en sont avertis et ne pourront pas la reprendre. Aucun classement ne change.',
  'table.closed': 'La table est fermée.',
  'table.unclosed': 'La fermeture n’a pas été confirmée.',

  forbiddenTitle: 'Réservé aux admins',
  forbidden: 'Ce compte n’est pas administrateur.',

  outbox: 'Boîte d’envoi',
  outboxHelp: 'Le mode démo n’envoie aucun e-mail : il les affiche ici.',
  noMail: 'Aucun e-mail pour l’instant.',
  openLink: 'Ouvrir le lien',
});
