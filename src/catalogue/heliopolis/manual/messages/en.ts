import { compiled, type Translation } from '../../../language/compiled';
import type * as french from './fr';

export const messages = compiled<Translation<typeof french.messages>>({
  'goal.lead':
    'You walk around the city of the Sun while the Eclipse creeps on. When it is total, <b>whoever has the most points wins</b>.',
  'goal.choice':
    'There are no dice: <b>you choose your square</b> among those just ahead, and each offers one action.',
  'goal.ways':
    'Some squares give resources. Others turn them into points: <b>buildings, faith, rubies, barracks, sales and sacrifices</b>. Pick two or three of these paths.',
  'goal.start':
    'You set out with {cards} secret cards, {materials} of each material and {gold} gold, plus 1 gold for each player seated before you.',
  'goal.caption': 'Everyone starts on square 0 and goes clockwise. Pawns may share a square.',
  'turn.caption': 'These two action cards change how you move.',
  resources: 'Producing and selling',
  'resources.lead':
    'Gold buys cards and faith. The four materials pay for buildings, and each has its own use: wood for barracks, bronze for rubies, iron for an extra move, papyrus to buy more cards.',
  'resources.sale': 'Where to sell',
  'resources.lot': 'A batch of {size}',
  'resources.caption': 'A batch may mix the three materials.',
  cards: 'Cards and the Market',
  'cards.lead':
    'The <b>river</b> is the row of {size} cards for sale. You buy them at the Market, and some actions give you one for free.',
  'cards.caption': 'The head of the river: the first card is free.',
  building: 'Buildings, barracks, rubies',
  'building.lead':
    'All three score at the end. A barracks goes on a square of your choice, so aim for one where pawns often stop.',
  square: '{name} square',
  'building.caption':
    'Besides its points, a building often pays whenever you stop on one type of square, or at the end.',
  gods: 'Faith and the gods',
  'gods.lead':
    'Faith is never spent: it is worth points, and every {faith} of it makes you produce more. A sacrifice gives a use to the cards that you do not want.',
  'gods.caption': 'Three Horus cards: {points} points, or {favour}.',
  eclipse: 'The Eclipse and the end',
  'eclipse.lead':
    'The Eclipse takes a step each time everyone has played. It has {two} steps with two players, {four} with four. The last one ends the game, so everyone has had as many turns.',
  'eclipse.caption': 'Each lit ray is a step still to come.',
  'score.each': 'At the end',
  'score.worth': 'Is worth',
  mistakes: 'What people get wrong',
  'mistakes.passing':
    '<b>Passing over a square gives nothing</b>, not even the Start. Only stopping counts.',
  'mistakes.stock':
    '<b>Gold and materials score nothing</b> at the end. Spend or sell them in time.',
  'mistakes.building':
    '<b>Buying a building does not build it.</b> It waits in your hand for a Worksite, and for its price.',
  'mistakes.barracks':
    '<b>A rival’s barracks costs you nothing</b>: it is the bank that pays them.',
  'mistakes.iron': '<b>Iron for an extra move is paid before you move</b>, not after.',
  'legend.goods': 'What you gain',
  'good.GOLD': 'Buys cards and faith.',
  'good.WOOD': 'Pays for barracks and buildings.',
  'good.PAPYRUS': 'Lifts the Market’s limit, and pays for buildings.',
  'good.FER': 'Buys an extra move, and pays for buildings.',
  'good.BRONZE': 'Pays for rubies and buildings.',
  'good.FAITH': 'Scores, and swells production.',
  'good.RUBY': 'Score at the end.',
  'good.CARD': 'Drawn from the deck.',
  'good.POINTS': 'The highest total wins.',
  'legend.squares': 'On the board, a Production square shows the material of its side.',
  'legend.gods': 'The gods',
  'legend.symbols': 'Every card bears the symbol of one of them, which counts for sacrifices.',
  'legend.favour': 'Favour: {goods}.',
  'legend.errands': 'On action cards',
  'family.action': 'Actions',
  'family.building': 'Buildings',
  copies: '{count} copies',
});
