import { compiled, type Translation } from '../../../language/compiled';
import type * as french from './fr';

export const messages = compiled<Translation<typeof french.messages>>({
  goal: 'Make Mars habitable: raise the <b>temperature</b> and the <b>oxygen</b>, and lay <b>oceans</b>. Everyone works at it, but only the player with the most points wins.',
  corporation:
    'Your <b>corporation</b> gives your starting money, in megacredits (M€), and a talent. Ecoline’s is plants.',
  buy: 'Keeping a card costs <b>3\u00a0M€</b>, and you pay again to play it. Take only half of them.',
  resources:
    'These are your six resources. The large number is your <b>stock</b>. The brown one is your <b>production</b>, paid each round, or “generation”.',
  blueCard:
    'On your turn, take <b>one or two actions</b>. The usual one is to play a card. A <b>blue</b> one stays in play, to be used again.',
  event:
    'Your second action. A <b>red</b> card acts only once: this one gives 3 plants and an ocean.',
  ocean:
    'An ocean goes on a blue space. You gain the <b>bonus drawn on that space</b>: here, two cards.',
  rating:
    'Each ocean or step gives 1\u00a0<b>TR</b> (terraform rating): a point, and 1\u00a0M€ a generation. Bot green took 2 by warming Mars.',
  activate:
    'A blue card’s action works <b>once a generation</b>. For 1\u00a0M€, yours reveals a card: a microbe would score 3 points.',
  endTurn:
    'No microbes, and hardly any money left. Passing <b>after an action</b> only ends your turn.',
  pass: 'Passing <b>before any action</b> stops you for the whole generation, as Bot green has just done.',
  production:
    'Everyone has passed, so it is time for <b>production</b>. You get 21\u00a0M€ for your TR, then all your brown numbers.',
  draft:
    'Each generation brings new cards. <b>Set one aside</b> and pass the others on. Once you have four, you buy those that you like.',
  plant: 'You have 9 plants. A <b>greenery</b> costs 8, but only 7 for Ecoline.',
  greenery:
    'A greenery is worth <b>1 point</b> and raises the oxygen, and so your TR. This space also gives you steel.',
  board:
    'There is your greenery on Mars, with Bot green’s two tiles. You can look at the <b>board</b> at any time, even while the others play.',
  pay: 'You are playing a factory for 11\u00a0M€. <b>Steel</b> pays for buildings, at 2\u00a0M€ each. <b>Titanium</b> pays for space cards, at 3\u00a0M€.',
  heat: 'Generation 4. Your factory has made heat: <b>8 heat</b> raises the temperature one step, for 1\u00a0TR.',
  milestone:
    'Generation 6: you have three greeneries! A <b>milestone</b> costs 8\u00a0M€ and is worth <b>5 points</b>. Only three can be claimed, so be quick.',
  award:
    'An <b>award</b> is a bet: 5 points to the best at the end and 2 to the second, whoever paid for it.',
  project:
    'Generation 9, the last: Mars is habitable. With no good card, a <b>standard project</b> is always there, at a higher price.',
  city: 'A <b>city</b> is worth 1 point for each greenery beside it, even a rival’s. It never touches another city.',
  sell: 'A card left in your hand scores nothing. <b>Sell it</b> for 1\u00a0M€: money breaks a tie.',
  score:
    'The score adds up <b>TR, milestones, awards, greeneries, cities and cards</b>. Bot green has more TR, but your cards and greeneries win it!',
  farewell:
    'Early on, go for <b>production</b>; later, for <b>points</b>. Other tables add Venus, and preludes: two free cards at the start.',
});
