import { compiled } from '../../../../../catalogue/language/compiled';

export const messages = compiled({
  previousGames: 'Parties précédentes',
  noPreviousGame: 'Aucune partie enregistrée',
  place: '{position, selectordinal, one {#re} other {#e}} sur {players}',
  solo: '{outcome, select, won {Solo gagné} other {Solo perdu}}',
  left: 'A quitté la partie',
  sample: 'Données d’exemple',
  details: 'Détails',
  player: 'Joueur',
  position: 'Place',
  score: 'Score',
  noScores: 'Aucun score n’a été enregistré pour cette partie.',
  watchAgain: 'Revoir la partie',
  fromMySeat: 'Depuis ma place',
  fromTelevision: 'Comme sur la télé',
});
