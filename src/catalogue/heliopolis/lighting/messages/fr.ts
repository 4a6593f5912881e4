import { compiled } from '../../../language/compiled';

/** Each kind of move, in one line. */
export const messages = compiled({
  pass: 'Passer',
  advance: 'Avancer de {squares}\u00a0: {destination}',
  playCard: 'Jouer {card}',
  construct: 'Construire {card}',
  pick: 'Prendre {card}',
  buyCards: 'Acheter {cards}',
  sacrifice: 'Sacrifier {cards}',
  sell: 'Vendre {goods}',
  addBarrack: 'Construire une caserne en case\u00a0{number}',
  priced: '{title} pour {price}',
});
