import { compiled } from '../../../catalogue/language/compiled';

/** What is said of any game's options. */
export const messages = compiled({
  options: 'Options',
  with: 'Avec',
  without: 'Sans',
  needs: 'Demande « {option} ».',
  unrated: 'Partie non classée.',
  unratedWith: 'Avec cette option, la partie n’est pas classée.',
  unratedWithout: 'Sans cette option, la partie n’est pas classée.',

  pace: 'Rythme',
  'pace.live': 'En direct',
  'pace.slow': 'Sur plusieurs jours',
  'pace.liveNote': 'Tout le monde joue maintenant, d’une traite.',
  'pace.slowNote': 'Chacun joue quand il peut, et peut être prévenu quand vient son tour.',
  limit: 'Temps par décision',
  'limit.none': 'Libre',
  'limit.note': 'Passé ce temps, un bot prend cette seule décision.',
  undo: 'Reprendre un coup',
  'undo.note': 'Tant que rien de caché n’a été montré, et que personne n’a joué depuis.',
  yes: 'Oui',
  no: 'Non',
});
