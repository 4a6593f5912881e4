import { compiled, type Translation } from '../../../language/compiled';
import type * as french from './fr';

export const messages = compiled<Translation<typeof french.messages>>({
  goal: 'You run a power company. Buy <b>plants</b>, <b>fuel</b> and <b>cities</b>: whoever powers the most cities at the end wins.',
  plants:
    'Each round opens with <b>auctions</b>. A plant’s number is its lowest bid. This one burns 2 coal to power 1 city.',
  pass: 'Bot blue is already offering 5. Your 50\u00a0Elektro must pay for everything, so <b>pass</b>: another plant will come up.',
  raise:
    'Bot green puts up plant 5, which burns coal <b>or</b> oil. <b>Raise the bid</b>: the last bidder left gets it.',
  fuel: 'It is yours! It needs <b>2 fuel</b> a round. Prices rise as the market empties, and Bot blue bought before you.',
  firstCity:
    'Now you need customers. Your <b>first city</b> costs 10, wherever you like. Bot blue is in Paris, so the south is free.',
  stop: 'You could build more, but your plant powers only <b>one city</b>. Keep your money.',
  board:
    'There is your house on the <b>board</b>. The bots share Paris. The number on each line is the price of that link.',
  power:
    'The round ends: burn your coal. <b>The more cities you power, the more you earn</b>: 22\u00a0Elektro for one.',
  order:
    'You have been paid. Bot green leads with two cities, but <b>the leader goes last</b> for fuel and for cities.',
  open: 'It is one plant a round each, and the bots have theirs. Your turn to <b>open an auction</b>: nobody is left to outbid you.',
  link: 'Round 3. A new city costs 10, <b>plus the link</b> from your network. Toulon is only 3 from Marseille.',
  duel: 'Round 4. Bot blue is fighting you for plant 32, which powers <b>6 cities</b>. A big plant is worth one more bid.',
  scrap: 'You won it! But you may keep only <b>three plants</b>. Let the weakest go.',
  fold: 'Round 5. Your plants can power 12 cities, and you have 4. <b>Sit this one out</b>, and spend on cities.',
  secondAge:
    'A network has 7 cities, so <b>Step 2</b> begins: each city now takes a second player. For your 6 cities, plant 32 is enough.',
  lastCity:
    'Round 9. A <b>17th city</b> ends the game. Build it only if you can power more than the others, and you can.',
  finish: 'You have 17 cities, and the fuel for all of them. All that is left is to <b>finish</b>.',
  score:
    'Only <b>powered cities</b> count: you win, 17 to 16! Bot green connected 13, but can light only 10.',
  farewell:
    'Grow your <b>plants and cities at the same pace</b>, and always keep enough to buy fuel.',
});
