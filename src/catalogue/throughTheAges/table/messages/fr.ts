import { compiled } from '../../../language/compiled';

export const messages = compiled({
  age: 'Âge {age}',
  event: 'Événement',
  lastRound: 'Dernière manche',
  hand: 'Votre main',
  deselect: 'Fermer ces choix',
  cardsInHand: '{count, plural, one {# carte civile} other {# cartes civiles}} en main',
  militaryCards: '{count, plural, one {# carte militaire} other {# cartes militaires}} en main',
  yellowBank:
    'Chaque nouvel ouvrier sort de la banque jaune. Plus elle se vide, plus il coûte, et plus votre peuple mange et réclame de bonheur.',
  blueBank:
    'Nourriture et ressources en réserve occupent ces jetons. Chaque groupe vidé coûte 2 ressources de corruption par tour.',
  prepared: 'Préparé par vous',
  commonTactic: 'Tactique commune',
});
