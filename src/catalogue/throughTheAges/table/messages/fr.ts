import { compiled } from '../../../language/compiled';

export const messages = compiled({
  age: 'Âge {age}',
  event: 'Événement',
  lastRound: 'Dernière manche',
  hand: 'Votre main',
  deselect: 'Fermer ces choix',
  cardsInHand: '{count, plural, one {# carte civile} other {# cartes civiles}} en main',
  militaryCards: '{count, plural, one {# carte militaire} other {# cartes militaires}} en main',
  eventDecks: 'Événements\u00a0: {current} actuels, {future} futurs',
  prepared: 'Préparé par vous',
  commonTactic: 'Tactique commune',
});
