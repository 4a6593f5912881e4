import { compiled } from '../../../language/compiled';

/** Each kind of move, in one line. */
export const messages = compiled({
  chooseFace: 'Jouer la face {face}',
  keep: 'Garder {card}',
  build: 'Construire {card}',
  recruit: 'Recruter {card}',
  stage: 'Construire un étage de votre merveille avec {card}',
  paying: '{move}, en payant {shares}',
  discard: 'Défausser {card}',
  bury: 'Enterrer {card}',
  pay: 'Payer {coins}',
  takeDebt: 'Payer {coins} et prendre {debts}',
  pass: 'Passer',
});
