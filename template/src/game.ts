import { defineGame } from 'tablee/engine';

export const game = defineGame({
  key: 'my-game',
  title: 'My Game',
  minSeats: 2,
  maxSeats: 4,
  minutes: 5,
  art: () => ({ sky: 'teal', subject: new URL('./suits/moon.svg', import.meta.url).href }),
  words: {
    en: {
      suit: '{suit, select, sun {Sun} moon {Moon} star {Star} other {Wave}}',
      coins: '{coins, plural, one {# coin} other {# coins}}',
      plays: 'plays <b>{suit, select, sun {Sun} moon {Moon} star {Star} other {Wave}} {value}</b>',
      takes: 'takes the trick, for <b>{coins, plural, one {# coin} other {# coins}}</b>',
      mustFollow: 'Follow suit',
      round: 'Trick {trick} of {tricks}',
      lead: 'Lead a card',
      follow: 'Add a card',
      choose: 'Choose a card',
      play: 'Play',
      ask: 'Play <b>{card}</b>?',
      'tab.hand': 'My hand',
      trick: 'This trick',
      lastTrick: 'Last trick',
      noCard: 'No card yet',
      scores: 'Coins',
      'rules.deal': 'Everyone is dealt <b>7 cards</b>, out of four suits that run from 1 to 8.',
      'rules.follow': 'In turn, play a card. <b>Follow the suit</b> that was led if you can.',
      'rules.take': 'The highest card of that suit <b>takes the trick</b>, and leads the next.',
      'rules.coins':
        'A trick is worth <b>1 coin</b>, plus those on its cards: 3 on a 1, 2 on a 2 and 1 on a 3.',
      'rules.end': 'When the hands are empty, <b>the richest wins</b>.',
    },
    fr: {
      suit: '{suit, select, sun {Soleil} moon {Lune} star {Étoile} other {Vague}}',
      coins: '{coins, plural, one {# pièce} other {# pièces}}',
      plays:
        'joue <b>{suit, select, sun {Soleil} moon {Lune} star {Étoile} other {Vague}} {value}</b>',
      takes: 'remporte le pli, pour <b>{coins, plural, one {# pièce} other {# pièces}}</b>',
      mustFollow: 'Il faut fournir',
      round: 'Pli {trick} sur {tricks}',
      lead: 'Ouvrez le pli',
      follow: 'Ajoutez une carte',
      choose: 'Choisissez une carte',
      play: 'Jouer',
      ask: 'Jouer <b>{card}</b> ?',
      'tab.hand': 'Ma main',
      trick: 'Pli en cours',
      lastTrick: 'Dernier pli',
      noCard: 'Aucune carte',
      scores: 'Pièces',
      'rules.deal': 'Chacun reçoit <b>7 cartes</b>, parmi quatre familles de 1 à 8.',
      'rules.follow':
        'À votre tour, jouez une carte. <b>Fournissez</b> la famille demandée si vous le pouvez.',
      'rules.take':
        'La plus forte carte de cette famille <b>remporte le pli</b>, et ouvre le suivant.',
      'rules.coins':
        'Un pli vaut <b>1 pièce</b>, plus celles de ses cartes : 3 sur un 1, 2 sur un 2 et 1 sur un 3.',
      'rules.end': 'Quand les mains sont vides, <b>le plus riche gagne</b>.',
    },
  },
});
