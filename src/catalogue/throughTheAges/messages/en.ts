import { compiled, type Translation } from '../../language/compiled';
import type * as french from './fr';

export const messages = compiled<Translation<typeof french.messages>>({
  preview: 'Preview',
  yourActions: 'Your actions',
  thisMove: 'Play this move',
  question: '<b>{action}</b>?',
  nothingToConsult: 'Nothing to consult: this game is only a preview.',
});

export const phrases = compiled<Translation<typeof french.phrases>>({
  preview: '<b>Preview</b>: a short game, written in advance',

  buildsMine: 'builds <b>a mine</b>',
  buildsFarm: 'builds <b>a farm</b>',
  buildsTemple: 'builds <b>a temple</b>',
  takesLeader: 'takes <b>a leader</b>',
  recruits: 'recruits <b>warriors</b>',
  grows: 'increases <b>their population</b>',
  beginsWonder: 'starts <b>a wonder</b>',
  finishesWonder: 'completes <b>their wonder</b>',
  discoversIrrigation: 'develops <b>Irrigation</b>',

  'offer.mine': 'Build a mine',
  'offer.farm': 'Build a farm',
  'offer.temple': 'Build a temple',
  'offer.leader': 'Take a leader',
  'offer.irrigation': 'Develop Irrigation',
  'offer.grow': 'Increase population',
  'offer.recruit': 'Recruit warriors',
  'offer.endTurn': 'End the turn',

  'cost.civil': '1 civil action',
  'cost.resources': '1 civil action and {count} resources',
  'cost.food': '1 civil action and {count} food',
  'cost.science': '1 civil action and {count} science',
  'cost.military': '1 military action and {count} resources',
  'effect.endTurn': 'Your farms and mines produce',
  'reason.science': '{count} science short',
});
