import { compiled, type Translation } from '../../../language/compiled';
import type * as french from './fr';

export const messages = compiled<Translation<typeof french.messages>>({
  goal: 'The goal',
  'goal.lead':
    'Lead a civilisation from antiquity to the present day. The one with the most <b>culture</b> at the end wins.',
  'goal.balance':
    'Food brings workers, resources put them to work, and science opens better technologies.',
  'goal.strength':
    'Strength scores nothing by itself, but the weakest suffers the events and the attacks.',
  'goal.first':
    'In the first round you only take cards: with 1 civil action for the first player, 2 for the second, and so on.',
  'goal.caption':
    'A technology, a wonder and a leader. Prices are on the left, and the age on the right.',

  turn: 'A turn',
  'turn.row':
    '<b>The row moves on.</b> Its first slots are emptied ({sweeps} with 2, 3 or 4 players), the rest slides along, and it is filled again.',
  'turn.war': '<b>The war</b> that you declared last turn is resolved.',
  'turn.politics':
    '<b>Politics.</b> One action at most: prepare an event, attack, offer or cancel a pact, or resign.',
  'turn.actions': '<b>Actions.</b> Spend your civil and military actions, in any order.',
  'turn.end': '<b>End of the turn.</b> Your civilisation produces, and your actions come back.',

  actions: 'Civil actions',
  'actions.take':
    '<b>Take a card</b> from the row, at its slot’s price. Your hand holds as many civil cards as you have civil actions each turn.',
  'actions.grow': '<b>Increase population</b>: pay food, and receive an idle worker.',
  'actions.build':
    '<b>Build</b>: pay resources to put an idle worker on a farm, a mine or an urban building. To <b>upgrade</b> costs only the difference; to <b>destroy</b> frees the worker.',
  'actions.develop':
    '<b>Develop a technology</b> from your hand, by paying its science. You keep only the best special technology of each kind.',
  'actions.government':
    '<b>Change government</b>: at the full price for 1 action, or by a <b>revolution</b>, which is cheaper and takes all your civil actions.',
  'actions.leader':
    '<b>Play a leader.</b> You may take only one of each age. If it replaces another, you get the action back.',
  'actions.wonder':
    '<b>Build a stage of a wonder.</b> One site at a time, and taking a wonder costs 1 more action per completed wonder.',
  'actions.card': '<b>Play an action card</b>, unless you took it in this same action phase.',
  'actions.slots': 'Slots',
  'actions.price': 'Price',
  'actions.caption': 'The price of a card in the row. Any other action but a revolution costs 1.',

  population: 'Population and happiness',
  'population.lead':
    'Each worker comes out of your yellow bank, which starts with {bank} tokens. The emptier it is, the more your people ask for.',
  'population.discontent':
    'Each missing point of happiness makes one <b>discontent worker</b>. Happiness never exceeds {most}.',
  'population.uprising':
    'With more discontent workers than idle ones, there is an <b>uprising</b>: you produce nothing this turn.',
  'population.caption':
    'By the tokens in the yellow bank: the price of a worker, the consumption and the happiness needed.',
  bank: 'Bank',
  orMore: '{count} or more',
  span: '{from} to {to}',

  production: 'The end of the turn',
  'production.discard':
    '<b>Discard</b> your excess military cards: you keep as many as you have military actions each turn.',
  'production.points': 'You score your <b>science</b> and <b>culture</b>.',
  'production.corruption': '<b>Corruption</b> takes resources, or failing that, food.',
  'production.food':
    '<b>Farms</b> produce, then the people eat. Each missing food costs {penalty} culture.',
  'production.mines': '<b>Mines</b> produce.',
  'production.draw':
    'You <b>draw</b> a military card for each unspent military action, {most} at most.',
  'production.caption':
    'Your stores and building sites use the {bank} tokens of the blue bank. A token is worth what its farm or mine produces: hoarding leads to corruption.',

  army: 'Units and tactics',
  'army.units':
    'For 1 military action, <b>recruit</b>, <b>upgrade</b> or <b>disband</b> a unit, as you would a building.',
  'army.tactic':
    'A <b>tactic</b> from your hand is adopted for 1 military action. On your next turn it becomes common, and anyone may copy it for {copy}. Only one change a turn.',
  'army.armies':
    'Your units form the best <b>armies</b> by themselves. An army is worth less if one of its units is two ages behind the tactic.',
  'army.caption': 'Two swordsmen and a knight have 6 strength, and 9 as a phalanx.',

  events: 'Events',
  'events.prepare':
    '<b>Prepare</b> an event or a territory from your hand: it joins the future events, face down, and earns you its level in culture (1 for age I, 2 for age II, 3 for age III).',
  'events.reveal':
    'The first of the current events happens at once. When none is left, the future ones are shuffled and take their place, the oldest first.',
  'events.ties':
    'In a tie, the player whose turn it is ranks higher, then the next ones in turn order.',

  colonies: 'Colonies',
  'colonies.bid':
    'A revealed territory goes to <b>auction</b>. Bid a force that you can send, or pass for good.',
  'colonies.send':
    'The last bidder <b>sacrifices at least one unit</b>. What counts is the strength of the units sent, their armies, any colonisation bonuses and the bonus cards discarded.',
  'colonies.back': 'The workers of those units go back to the yellow bank.',

  conflicts: 'Aggressions, wars and pacts',
  'conflicts.aggression':
    'An <b>aggression</b> targets a weaker rival. It fails if they match your strength by discarding military cards, at most as many as they have military actions each turn: a bonus is worth its defence, and any other card 1.',
  'conflicts.war':
    'A <b>war</b> is resolved on your next turn, on the strengths of that moment and with no cards. The stronger side wins, even the defender. None is declared in the last round.',
  'conflicts.pact':
    'A <b>pact</b>, with 3 or 4 players, is offered to a rival, saying who is A and who is B. If accepted, it replaces the last one that you offered.',

  end: 'The ages and the end',
  'end.age':
    'An age ends with its last civil card. Age A ends as soon as the row is first refilled.',
  'end.obsolete':
    'When age I, II or III ends, the cards of the age before it leave all hands, along with its leaders, pacts and unfinished wonders. Each yellow bank loses {lost} tokens.',
  'end.last':
    'If age III ends in the first player’s turn, this round is the last; otherwise the next one is.',
  'end.score':
    'The age III events that were prepared and not yet revealed then happen. The most <b>culture</b> wins, and a tie is shared.',

  mistakes: 'Common mistakes',
  'mistakes.empty': 'A technology <b>with no worker</b> produces nothing.',
  'mistakes.limit':
    'The government’s limit holds for <b>each kind</b> of urban building, all ages together. Farms, mines and units have none.',
  'mistakes.hand':
    'A civil card <b>cannot be discarded</b>: it takes up room in your hand until it is played or obsolete.',
  'mistakes.corruption':
    'Corruption comes <b>before</b> production: spend your stores to escape it.',

  'legend.goods': 'Your civilisation',
  'legend.signs': 'On the cards',
  'legend.branches': 'Buildings and units',
  'legend.families': 'The families of cards',
  'legend.frames': 'Civil cards have a gold frame, and military cards a dark one.',
  'mark.culture': 'Culture',
  'mark.science': 'Science',
  'mark.food': 'Food',
  'mark.resources': 'Resources',
  'mark.strength': 'Strength',
  'mark.happiness': 'Happiness',
  'mark.colonisation': 'Colonisation bonus',
  'mark.civilActions': 'Civil action',
  'mark.militaryActions': 'Military action',
  'mark.population': 'Worker',
  'mark.populationCost': 'Price of a worker',
  'mark.yellowTokens': 'Token of the yellow bank',
  'mark.blueTokens': 'Token of the blue bank',
  'mark.militaryCards': 'Military card',
  'mark.handLimits': 'Hand limit',
  'mark.urbanLimit': 'Urban buildings allowed of each kind',
  'mark.unitResources': 'Resources for units only',
  'mark.unitScience': 'Science for units only',
  'mark.consumption': 'Consumption',
  'mark.discontent': 'Discontent workers',
  'mark.corruption': 'Corruption',
  'mark.famine': 'Famine',
  'mark.uprising': 'Uprising',
  'sign.rate': 'Produced each turn',
  'sign.sometimes': 'A discount, or a gain on the occasion that the text gives',
  'sign.counted': 'An amount to count, as the text says',
  'sign.revolution': 'The price by revolution',
  'family.production': 'Farms and mines',
  'family.urban': 'Urban buildings',
  'family.unit': 'Units',
  'family.government': 'Governments',
  'family.special': 'Special technologies',
  'family.wonder': 'Wonders',
  'family.leader': 'Leaders',
  'family.action': 'Action cards',
  'family.event': 'Events',
  'family.territory': 'Territories',
  'family.tactic': 'Tactics',
  'family.aggression': 'Aggressions',
  'family.war': 'Wars',
  'family.bonus': 'Defence and colonisation bonuses',
  'family.pact': 'Pacts',
});
