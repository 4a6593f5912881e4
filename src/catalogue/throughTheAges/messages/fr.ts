import { compiled } from '../../language/compiled';

export const messages = compiled({
  preview: 'Aperçu',
  yourActions: 'Vos actions',
  thisMove: 'Jouer ce coup',
  question: '<b>{action}</b>\u00a0?',
  nothingToConsult: 'Rien à consulter : ce jeu n’est qu’un aperçu.',
});

/** What the rules say. Stored games hold these keys and their arguments. */
export const phrases = compiled({
  preview: '<b>Aperçu</b> : une courte partie écrite d’avance',

  buildsMine: 'construit <b>une mine</b>',
  buildsFarm: 'construit <b>une ferme</b>',
  buildsTemple: 'construit <b>un temple</b>',
  takesLeader: 'prend <b>un dirigeant</b>',
  recruits: 'recrute <b>des guerriers</b>',
  grows: 'augmente <b>sa population</b>',
  beginsWonder: 'commence <b>une merveille</b>',
  finishesWonder: 'achève <b>sa merveille</b>',
  discoversIrrigation: 'découvre <b>l’irrigation</b>',

  'offer.mine': 'Construire une mine',
  'offer.farm': 'Construire une ferme',
  'offer.temple': 'Construire un temple',
  'offer.leader': 'Prendre un dirigeant',
  'offer.irrigation': 'Découvrir l’irrigation',
  'offer.grow': 'Augmenter la population',
  'offer.recruit': 'Recruter des guerriers',
  'offer.endTurn': 'Finir le tour',

  'cost.civil': '1 action civile',
  'cost.resources': '1 action civile et {count} ressources',
  'cost.food': '1 action civile et {count} nourritures',
  'cost.science': '1 action civile et {count} de science',
  'cost.military': '1 action militaire et {count} ressources',
  'effect.endTurn': 'Vos fermes et vos mines produisent',
  'reason.science': 'Il manque {count} de science',
});
