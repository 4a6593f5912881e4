import { compiled, type Translation } from '../../../language/compiled';
import type * as french from './fr';

export const messages = compiled<Translation<typeof french.messages>>({
  goal: 'Build an ancient city, <b>one card at a time</b>, over three Ages of six turns. Monuments, science, an army, a wonder: all give points, and the highest total wins.',
  face: 'Your <b>wonder</b> is Gizah. It makes one stone, and its stages will give points. Side A is the simpler one.',
  resource:
    'Each turn, everyone picks <b>one card</b>. Brown and grey ones make <b>resources</b>: the Loom makes cloth.',
  cost: 'The hands have been passed on! A card’s ribbon is its <b>cost</b>: here, one cloth. You make it, and a resource <b>is never used up</b>.',
  discard:
    'Nothing useful, or short of money? <b>Discard</b> a card for <b>3 coins</b>. Your neighbour will not get it.',
  trade:
    'You lack a papyrus, but Bot green makes one. <b>Buy it for 2 coins</b>: a neighbour cannot refuse.',
  choice:
    'Some cards cost a coin. The Timber Yard gives <b>one wood or one stone</b>, as you like, each turn.',
  stage:
    'With two stone, build a <b>stage of your wonder</b> for 3 points. It takes any one card, which loses its effect.',
  conflict:
    'Age I is over: on the board, compare <b>shields</b> with each neighbour. Bot green has one and you have none: +1 for them, −1 for you.',
  chain:
    'Some cards make others free: that is a <b>chain</b>. Thanks to your Apothecary, the Dispensary <b>costs nothing</b>.',
  loss: 'Bot green built a <b>black card</b>, which costs you a coin. Pay it: a debt would lose you 1 point.',
  army: 'The last turn of Age II. Bot green has 3 shields to your 2. This <b>red</b> card adds 2, just before the conflict.',
  victory:
    'You beat both neighbours! A victory is worth <b>3 points</b> in Age II, and <b>5</b> in Age III, which starts now.',
  science:
    '<b>Green</b> cards add up fast: 2 of a symbol score 4 points, 3 score 9, and three different ones add 7. Here is your third compass.',
  score:
    'Everything is added up, and 3 coins make a point. The bots went for <b>blue</b> cards and purple <b>guilds</b>, but your science wins!',
  farewell:
    'Take <b>resources early</b>: Age III has none. Other tables add leaders, cards that you pay for in coins before each Age.',
});
