import { compiled, type Translation } from '../../../language/compiled';
import type * as french from './fr';

export const messages = compiled<Translation<typeof french.messages>>({
  chooseFace: 'Play side {face}',
  keep: 'Keep {card}',
  build: 'Build {card}',
  recruit: 'Recruit {card}',
  stage: 'Build a stage of your wonder with {card}',
  paying: '{move}, paying {shares}',
  discard: 'Discard {card}',
  bury: 'Bury {card}',
  pay: 'Pay {coins}',
  takeDebt: 'Pay {coins} and take {debts}',
  pass: 'Pass',
});
