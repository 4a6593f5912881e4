import type { ScoreUnit } from '../../../catalogue/definition';
import { plural } from '../../../catalogue/french';
import { defineText } from './language';

const ENGLISH_ORDINALS = ['th', 'st', 'nd', 'rd'];

export const LOBBY_TEXT = defineText({
  newTable: ['Create a table', 'Créer une table'],
  pickABox: ['Pick a box from the shelf', 'Choisissez une boîte sur l’étagère'],
  seatRange: [
    (min: number, max: number) => `${min} to ${max} players`,
    (min: number, max: number) => `${min} à ${max} joueurs`,
  ],
  preview: ['Preview', 'Aperçu'],
  players: ['Players', 'Joueurs'],
  fewer: ['fewer', 'moins'],
  more: ['more', 'plus'],
  botsFill: ['Bots take the empty seats.', 'Les bots prennent les places libres.'],
  previewNote: [
    'A short written scene, not a whole game.',
    'Une courte scène écrite, pas une partie entière.',
  ],
  create: ['Create the table', 'Créer la table'],
  openTables: ['Open tables', 'Tables ouvertes'],
  live: ['Updated live', 'Mise à jour en direct'],
  noGame: ['No game found', 'Aucune partie trouvée'],
  host: [(name: string) => `Host: ${name}`, (name: string) => `Hôte : ${name}`],
  replay: ['Replay', 'Rediffusion'],
  join: ['Join', 'Rejoindre'],
  full: ['Full', 'Complet'],
  inGame: ['You already are in a game', 'Vous êtes déjà dans une partie'],
  leaveFirst: ['Finish or leave your game first.', 'Finissez ou quittez d’abord votre partie.'],
  play: ['Play', 'Jouer'],
  leave: ['Leave', 'Quitter'],
  leaveQuestion: [
    'Leave the table? If the game has started, a bot will finish it for you, and you will be ranked last.',
    'Quitter la table ? Si la partie a commencé, un bot la finira à votre place, et vous serez en fin de classement.',
  ],
  abandonQuestion: [
    'Abandon the game? You are the last person at this table: it will be deleted, with no result. Answer No to keep it for later.',
    'Abandonner la partie ? Vous êtes la dernière personne à cette table : elle sera supprimée, sans résultat. Répondez Non pour la garder pour plus tard.',
  ],
  notLeft: ['Your leaving was not confirmed.', 'Votre départ n’a pas été confirmé.'],
  lostGame: [
    (game: string) =>
      `The server can no longer read your game of ${game}. You are free to start another.`,
    (game: string) =>
      `Le serveur ne peut plus lire votre partie de ${game}. Vous êtes libre d’en commencer une autre.`,
  ],
  understood: ['OK', 'Compris'],
  left: ['Left the game', 'A quitté la partie'],
  previousGames: ['Previous games', 'Parties précédentes'],
  noPreviousGame: ['No previous game recorded', 'Aucune partie enregistrée'],
  place: [
    (position: number, players: number) =>
      `${position}${ENGLISH_ORDINALS[position] ?? 'th'} of ${players}`,
    (position: number, players: number) =>
      `${position}${position === 1 ? 're' : 'e'} sur ${players}`,
  ],
  scored: [
    (score: number, { en }: ScoreUnit) => `${score} ${score === 1 ? en.one : en.many}`,
    (score: number, { fr }: ScoreUnit) => plural(score, fr.one, fr.many),
  ],
  details: ['Details', 'Détails'],
  player: ['Player', 'Joueur'],
  position: ['Position', 'Place'],
  score: ['Score', 'Score'],
  noScores: [
    'No scores were recorded for this game.',
    'Aucun score n’a été enregistré pour cette partie.',
  ],
  board: ['Board', 'Plateau'],
  onTelevision: ['On the TV', 'Sur la télé'],
  onThisScreen: ['On this screen', 'Sur cet écran'],
  televisionNote: [
    'This browser becomes the TV; phones join by its code.',
    'Ce navigateur devient la télé ; les téléphones la rejoignent par son code.',
  ],
  pickAGame: ['What shall we play?', 'À quoi joue-t-on ?'],
  remoteHelp: [
    'Move with the arrow keys, and choose with Enter.',
    'Déplacez-vous avec les flèches, et validez avec Entrée.',
  ],
  resume: [
    (game: string, code: string) => `Resume ${game} · ${code}`,
    (game: string, code: string) => `Reprendre ${game} · ${code}`,
  ],
  withPlayers: [(count: number) => `${count} players`, (count: number) => `${count} joueurs`],
  code: ['Code shown on the TV', 'Code affiché sur la télé'],
  findTable: ['Find the table', 'Trouver la table'],
  playingTables: ['Games in progress', 'Parties en cours'],
  watch: ['Watch', 'Regarder'],
  watchAgain: ['Watch it again', 'Revoir la partie'],
  fromMySeat: ['From my seat', 'Depuis ma place'],
  fromTelevision: ['As on the TV', 'Comme sur la télé'],
  ladder: ['Ladder', 'Classement'],
  noLadder: ['No ladder yet', 'Pas encore de classement'],
  stats: ['Stats', 'Stats'],
  you: ['(you)', '(vous)'],
  games: [
    (count: number) => `${count} game${count === 1 ? '' : 's'}`,
    (count: number) => `${count} partie${count > 1 ? 's' : ''}`,
  ],
  withSamples: [
    'Includes sample data: games played by bots.',
    'Contient des données d’exemple : des parties jouées par des bots.',
  ],
  sample: ['Sample data', 'Données d’exemple'],
});
