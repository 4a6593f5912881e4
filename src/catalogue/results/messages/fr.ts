import { compiled } from '../../language/compiled';

/** The results of a game. */
export const messages = compiled({
  victory: '{count, plural, one {Vous avez gagné\u00a0!} other {Victoire partagée\u00a0!}}',
  winners: '{names} {count, plural, one {gagne} other {gagnent}}',
  defeat: 'Vous avez perdu',
  loser: '{name} a perdu',
  yourPlace: 'vous finissez {place}<sup>{place, selectordinal, one {er} other {e}}</sup>',
  'rounds.generation': '{count, plural, one {# génération} other {# générations}}',
  'rounds.round': '{count, plural, one {# tour} other {# tours}}',
  'rounds.turn': '{count, plural, one {# tour} other {# tours}}',
  minutes: '{minutes} min',
  hours: '{hours} h {minutes}',
  days: '{days} jours',

  chart:
    '{score, select, cities {Villes} other {Points}} par {round, select, generation {génération} other {tour}}',
  'round.generation': 'Génération',
  'round.round': 'Tour',
  'round.turn': 'Tour',

  ranking: 'Classement',
  place: '{place}<sup>{place, selectordinal, one {er} other {e}}</sup>',
  total: 'Total',
  best: '(en tête)',
  rating: 'ELO',
  left: '<bdi>{name}</bdi> a quitté la partie\u00a0: dernière place, quel que soit le score.',
  'unrated.private': 'Partie non classée\u00a0: la table est privée.',
  'unrated.guest': 'Partie non classée\u00a0: un invité y a joué.',
  'unrated.solo': 'Une partie en solo n’est pas classée.',
  'unrated.options': 'Partie non classée, à cause de ses options.',
  'unrated.hints': 'Partie non comptée\u00a0: un conseil a été donné.',

  rewatch: 'Revoir',
  chat: 'Discuter',
  unread: '{count, plural, one {# message non lu} other {# messages non lus}}',
  ready: '{count, plural, one {# joueur prêt} other {# joueurs prêts}}',
  waiting: '<bdi>{names}</bdi> {count, plural, one {attend} other {attendent}} la revanche.',
  manyWaiting: '{count} joueurs attendent la revanche.',
});
