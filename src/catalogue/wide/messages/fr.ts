import { compiled } from '../../language/compiled';

/** What every wide table says. */
export const messages = compiled({
  yours: 'À vous.',
  watching: 'Vous regardez cette partie.',
  over: 'La partie est finie.',
  menu: 'Menu de la table',
  escape: 'Échap',
  keys: 'Les flèches passent d’une pièce à l’autre, et Entrée la choisit.',
  points: 'PV',
  pointsNow: 'Points à cet instant',
  toPlay: 'doit jouer',
  earlier: 'Plus tôt',
  results: 'Résultats',
});
