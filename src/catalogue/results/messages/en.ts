import { compiled, type Translation } from '../../language/compiled';
import type * as french from './fr';

export const messages = compiled<Translation<typeof french.messages>>({
  victory: '{count, plural, one {You win!} other {A shared win!}}',
  winners: '{names} {count, plural, one {wins} other {win}}',
  defeat: 'You lose',
  loser: '{name} loses',
  yourPlace:
    'you finish {place}<sup>{place, selectordinal, one {st} two {nd} few {rd} other {th}}</sup>',
  'rounds.generation': '{count, plural, one {# generation} other {# generations}}',
  'rounds.round': '{count, plural, one {# round} other {# rounds}}',
  'rounds.turn': '{count, plural, one {# turn} other {# turns}}',
  minutes: '{minutes} min',
  hours: '{hours} h {minutes}',
  days: '{days} days',

  chart:
    '{score, select, cities {Cities} other {Points}} by {round, select, generation {generation} turn {turn} other {round}}',
  'round.generation': 'Generation',
  'round.round': 'Round',
  'round.turn': 'Turn',

  ranking: 'Ranking',
  place: '{place}<sup>{place, selectordinal, one {st} two {nd} few {rd} other {th}}</sup>',
  total: 'Total',
  best: '(best)',
  rating: 'ELO',
  left: '<bdi>{name}</bdi> left the game: last place, whatever the score.',
  'unrated.private': 'Not rated: the table is private.',
  'unrated.guest': 'Not rated: a guest played.',
  'unrated.solo': 'A solo game is not rated.',
  'unrated.options': 'Not rated, because of its options.',
  'unrated.hints': 'Not counted: a hint was given.',

  rewatch: 'Rewatch',
  chat: 'Chat',
  unread: '{count, plural, one {# unread message} other {# unread messages}}',
  ready: '{count, plural, one {# player ready} other {# players ready}}',
  waiting: '<bdi>{names}</bdi> {count, plural, one {is} other {are}} ready for a rematch.',
  manyWaiting: '{count} players are ready for a rematch.',
});
