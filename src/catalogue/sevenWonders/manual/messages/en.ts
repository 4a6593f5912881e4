import { compiled, type Translation } from '../../../language/compiled';
import type * as french from './fr';

export const messages = compiled<Translation<typeof french.messages>>({
  goal: 'The goal',
  'goal.lead':
    'Over {ages} Ages you build a city, one card at a time. <b>The one worth the most points wins.</b>',
  'goal.together':
    'Everyone plays <b>at the same time</b>. You trade and fight only with your <b>two neighbours</b>.',
  'goal.start': 'You start with a wonder to build, and {coins} coins.',
  'goal.caption': 'Resources, points, an army: you will have to choose.',
  turn: 'A turn',
  'turn.lead':
    'Each Age deals you {cards} cards, and lasts {turns} turns. The card left over is discarded.',
  'turn.pick': '<b>Pick one card</b> from your hand, in secret.',
  'turn.use':
    '<b>Build it</b> by paying its cost, or spend it on <b>a stage of your wonder</b>, or <b>discard it</b> for {coins} coins.',
  'turn.pass': '<b>Pass the rest</b> to a neighbour: left in Ages I and III, right in Age II.',
  'turn.caption':
    'The cost hangs on the ribbon, and the effect is under the picture. With no ribbon, a card is free.',
  paying: 'Paying',
  'paying.own':
    '<b>Resources are not used up.</b> Your cards and your wonder make them afresh each turn, and never store them.',
  'paying.trade':
    'What you lack is <b>bought from a neighbour</b> who makes it, at {price} coins each. They cannot refuse, and still get to use it.',
  'paying.chain': 'Some cards make others <b>free</b> in the next Age: that is a chain.',
  'paying.caption': 'With the first in your city, the second costs nothing.',
  colours: 'The colours',
  'colour.brown': 'Brown: wood, stone, clay or ore.',
  'colour.grey': 'Grey: glass, papyrus or cloth.',
  'colour.blue': 'Blue: plain points.',
  'colour.yellow': 'Yellow: coins, resources or cheaper purchases.',
  'colour.red': 'Red: shields, for the conflicts.',
  'colour.green': 'Green: symbols, worth more together.',
  'colour.purple': 'Purple, in Age III: points for what you or your neighbours have.',
  'colour.black': 'Black: the other players lose coins.',
  wonder: 'Your wonder',
  'wonder.face': 'First choose its <b>side, A or B</b>. Side A is usually the simpler.',
  'wonder.stages':
    'Its stages are built <b>in order</b>, in any Age. You pay the stage’s cost, and the card that you spend has no effect.',
  'wonder.discard':
    'Halikarnassos, like the leader Solomon, lets you build <b>a discarded card</b> for free, at the end of the turn.',
  leaders: 'Leaders',
  'leaders.draft':
    'Before Age I, keep one leader out of {count} and pass the others to the right, until you hold {count}.',
  'leaders.play':
    '<b>Before each Age, play one</b>: recruit them for their price in coins, spend them on a stage, or discard them for {coins} coins.',
  'leaders.bury':
    'Abu Simbel <b>buries</b> a recruited leader, who loses their effect and scores twice their price.',
  losses: 'Conflicts and debts',
  'losses.war':
    'At the end of each Age, <b>compare your shields</b> with each neighbour’s. One more is enough, and a tie gives nothing.',
  'losses.black':
    'A black card makes the others lose coins. Each coin not paid becomes <b>a debt, worth −1 point</b>.',
  'losses.after': 'After',
  'losses.more': 'More shields',
  'losses.fewer': 'Fewer shields',
  score: 'Scoring',
  'score.sum':
    'After Age III, add up <b>conflicts, wonder, cards and leaders</b>, plus 1 point for every 3 coins, less your debts.',
  'score.science':
    'In <b>science</b>, each symbol scores its count squared, and each set of all three adds {set} points.',
  'score.tie': 'Coins break a tie.',
  mistakes: 'What people get wrong',
  'mistakes.twice': 'You <b>never build two cards of the same name</b>.',
  'mistakes.late': 'What you gain during a turn <b>serves only from the next</b>, coins included.',
  'mistakes.sale':
    'A neighbour sells only their wonder’s resource, and those of their <b>brown and grey</b> cards. Age III has no more of them.',
  'mistakes.gift':
    '<b>Look at what you pass on.</b> A card spent on a stage never reaches your neighbour.',
  'legend.raw': 'Raw materials',
  'legend.goods': 'Manufactured goods',
  'legend.science': 'Science symbols',
  'legend.signs': 'Tokens and signs',
  'sign.coins': 'Coins',
  'sign.points': 'Points',
  'sign.shields': 'Shields',
  'sign.won': 'Conflict won',
  'sign.lost': 'Conflict lost',
  'sign.stage': 'Wonder stage',
  'sign.victory': 'Per victory',
  'sign.defeat': 'Per defeat',
  'sign.purse': 'Per 3 coins',
  'sign.chain': 'Chain',
  'sign.leader': 'Leader',
  'sign.build': 'Build',
  'sign.choosing': 'Still choosing',
  'legend.formulas': 'Reading an effect',
  'formula.choice': 'Slash: one or the other',
  'formula.discount': 'Chevrons: the neighbours',
  'formula.per': 'Cross: for each',
  'formula.set': 'Set',
  'formula.rebate': 'Rebate',
  'formula.bonus': 'Arrow: every time',
  'formula.loss': 'Loss',
  'legend.powers': 'Powers written in a word',
  age: 'Age {age}',
  face: 'Side {face}',
  'family.guilds': 'Guilds',
  'family.black': 'Black cards',
  'family.wonders': 'Wonders',
});
