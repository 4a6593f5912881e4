import { compiled, type Translation } from '../../../language/compiled';
import type * as french from './fr';

export const messages = compiled<Translation<typeof french.messages>>({
  pass: 'Pass',
  advance: 'Move {squares} to {destination}',
  playCard: 'Play {card}',
  construct: 'Build {card}',
  pick: 'Take {card}',
  buyCards: 'Buy {cards}',
  sacrifice: 'Sacrifice {cards}',
  sell: 'Sell {goods}',
  addBarrack: 'Build a barracks on square\u00a0{number}',
  priced: '{title} for {price}',
});
