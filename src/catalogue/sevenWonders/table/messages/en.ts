import { compiled, type Translation } from '../../../language/compiled';
import type * as french from './fr';

export const messages = compiled<Translation<typeof french.messages>>({
  'prompt.card': 'Choose a card; the rest will pass {side}',
  'prompt.lastCard': 'Choose a card; the other will be discarded',
  'prompt.leader': 'Recruit a leader, or give one up for a stage or for coins',
  discards: 'Discard pile: {count, plural, one {# card} other {# cards}}',

  'mark.chain': 'Chain',
  'mark.offered': 'Free · {origin}',
  'mark.impossible': 'Impossible',
  'mark.tooDear': 'Too dear',
  'mark.duplicate': 'Already built',
  'mark.picked': 'Your pick',
  'mark.price': 'Will cost {coins}',
  'hand.empty': 'You have no card left in hand.',

  'use.stage': 'Stage {number}',
  'use.discard': 'Discard',
  'use.with': '{use}: {card}',
  'use.lacking': 'You lack',
  'use.worth': '+{points} VP',
  'use.worthNow': 'What it adds to your points, right now',
  'use.stagePayment': 'Payment for the stage',
  'use.share': '{coins} to <bdi>{name}</bdi>',

  'supply.title': 'Resources',
  'supply.own': 'You produce',
  'supply.left': 'For sale on your left',
  'supply.right': 'For sale on your right',
  'supply.none': 'nothing',

  'city.chosen': 'has chosen',
  'city.open': 'See the city of {name}',
  'city.cards': 'See the cards',
  'city.empty': 'Nothing is built yet.',
  'city.stages': 'Stages built: {built} of {count}',
  'city.count': '{type}: {count}',
  'city.inHand': '{count, plural, one {# leader} other {# leaders}} in hand',
  'city.leadersInHand': 'The leaders in your hand',
  'city.buried': 'In the tomb',

  'score.military': 'Conflicts',
  'score.treasury': 'Treasury',
  'score.wonder': 'Wonder',
  'score.blue': 'Civilian',
  'score.science': 'Science',
  'score.yellow': 'Commerce',
  'score.purple': 'Guilds',
  'score.leader': 'Leaders',
  'score.black': 'Black cards',
  'score.debt': 'Debts',
  'score.note': 'Coins break a tie.',

  'moment.age': 'Age {age}',
  'moment.war': 'Conflicts of Age {age}',
  'moment.peace': 'Equal forces: nobody wins.',
});
