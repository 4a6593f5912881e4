import { compiled, type Translation } from '../../../language/compiled';
import type * as french from './fr';

export const messages = compiled<Translation<typeof french.messages>>({
  goal: 'Walk around the city of the Sun before the Eclipse. There are no dice: <b>you choose your square</b>, and each offers one action. The player with the most points wins.',
  advance: 'On your turn, move <b>2, 3 or 4 squares</b>. Only the one where you stop counts.',
  barracks:
    'Your first <b>barracks</b> is free, and goes where you like. It is worth 2 points, and 2 gold whenever a pawn stops there.',
  eclipse:
    'The <b>board</b> shows the pawns and the barracks. Once everyone has played, the <b>Eclipse</b> takes a step. At the 30th, the game ends.',
  toRuby: 'Look at what the three squares in reach offer. One of them gives points at once.',
  ruby: 'A <b>ruby</b> is worth 4 points. The first is free; after that, it costs 1 bronze for each ruby that you have.',
  toMarket:
    'Bot green has already put up a building. To do the same you need <b>cards</b>, which are sold at the Market.',
  buy: 'Buy up to two cards from the <b>river</b>. A card’s <b>place</b> sets its price: 0 gold, then 1, then 2, and so on.',
  card: '<b>Before you move</b>, you may play one action card. The Ibis gives a papyrus and a card.',
  pick: 'Thanks to the Ibis, take <b>any card</b> from the river, for free.',
  toAltar:
    'You still have to move. Each card bears <b>a god’s symbol</b>, and three of yours match: that will be useful.',
  sacrifice:
    'Offer the gods <b>3 cards with the same symbol</b>, or 4 that all differ. That way, no card is useless.',
  favour:
    'In return: 6 points, or the god’s <b>favour</b>. This early in the game, Bastet’s gold will earn more.',
  produce:
    'Round 6: your barracks pays you 2 gold. A <b>Production</b> square gives 5 of its side’s resource, or 3 of another. Try iron.',
  replay:
    'This is what iron is for: pay 3 <b>before you move</b>, and you will move <b>twice</b> in a row.',
  pray: 'Your second move has led to the <b>Temple</b>. Each <b>faith</b> costs 3 gold and is worth 1 point. The two most devout get a bonus.',
  steal:
    'Round 9. The <b>Eclipse</b> square brings the end a step nearer, and lets you <b>steal</b> from a rival. This wood will do for building.',
  construct:
    'A <b>building</b> goes up at a Worksite or, as here, through a card. The Harbour is worth 3 points, and 3 more at each stop on the Start.',
  start:
    'You have landed right on the <b>Start</b>: 20 gold, and the Harbour’s points. Passing over it gives nothing.',
  sell: 'Round 26: the end is near, and stock scores nothing. The Market gives <b>5 points for 10</b> wood, papyrus or iron.',
  score:
    'The Eclipse is total. <b>Buildings, faith, rubies and barracks</b> are added to the points gained in play. Your faith wins it!',
  farewell:
    'You cannot do everything: pick <b>two or three ways to score</b>, and always look one move ahead.',
});
