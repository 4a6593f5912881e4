import { compiled } from '../../../../../catalogue/language/compiled';

export const messages = compiled({
  newTable: 'Créer une table',
  pickABox: 'Choisissez une boîte sur l’étagère',
  seatRange: '{min} à {max, plural, one {# joueur} other {# joueurs}}',
  preview: 'Aperçu',
  players: 'Joueurs',
  fewer: 'moins',
  more: 'plus',
  botsFill: 'Les bots prennent les places libres.',
  previewNote: 'Une courte scène écrite, pas une partie entière.',
  playBots: 'Jouer contre des bots',
  access: 'Accès',
  public: 'Publique',
  private: 'Privée',
  privateNote: 'Elle ne sera dans aucune liste, et ne comptera pas pour le classement.',
  inviteNext: 'Vous enverrez ensuite son lien, et choisirez ses options.',
  create: 'Créer la table',

  openTables: 'Tables ouvertes',
  live: 'Mise à jour en direct',
  noGame: 'Aucune partie trouvée',
  host: 'Hôte : {name}',
  replay: 'Rediffusion',
  join: 'Rejoindre',
  full: 'Complet',

  inGame: 'Vous êtes déjà dans une partie',
  leaveFirst: 'Finissez ou quittez d’abord votre partie.',
  play: 'Jouer',
  leave: 'Quitter',
  leaveQuestion:
    'Quitter la table\u00a0? Si la partie a commencé, un bot la finira à votre place, et vous serez en fin de classement.',
  abandonQuestion:
    'Abandonner la partie\u00a0? Vous êtes la dernière personne à cette table\u00a0: elle sera supprimée, sans résultat. Répondez Non pour la garder pour plus tard.',
  notLeft: 'Votre départ n’a pas été confirmé.',
  lostGame:
    'Le serveur ne peut plus lire votre partie de {game}. Vous êtes libre d’en commencer une autre.',
  understood: 'Compris',

  board: 'Plateau',
  onTelevision: 'Sur la télé',
  onThisScreen: 'Sur cet écran',
  televisionNote: 'Ce navigateur devient la télé ; les téléphones la rejoignent par son code.',
  pickAGame: 'À quoi joue-t-on ?',
  showTable: 'Afficher une table par son code',
  remoteHelp: 'Déplacez-vous avec les flèches, et validez avec Entrée.',
  resume: 'Reprendre {game} · {code}',
  withPlayers: '{count, plural, one {# joueur} other {# joueurs}}',

  code: 'Code de la table',
  findTable: 'Trouver la table',
  playingTables: 'Parties en cours',
  watch: 'Regarder',

  ladder: 'Classement',
  noLadder: 'Pas encore de classement',
  stats: 'Stats',
  you: '(vous)',
  games: '{count, plural, one {# partie} other {# parties}}',
  withSamples: 'Contient des données d’exemple : des parties jouées par des bots.',
});
