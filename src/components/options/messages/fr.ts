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
});
