import {
  at,
  defineRules,
  type GameCore,
  mixPiles,
  note,
  rankBy,
  shuffled,
  sum,
} from 'tablee/engine';
import { type Card, coinsOn, DECK, HAND_SIZE, idOf } from './cards';
import { game } from './game';
import type { Play, Played, View } from './wire';

/** Plain JSON. A seat is an index into `players`, `hands` and `coins`. */
export interface State extends GameCore {
  hands: Card[][];
  /** The cards that were not dealt. */
  stock: Card[];
  /** The cards of the tricks that were taken. */
  taken: Card[];
  trick: Played[];
  lastTrick: Played[];
  coins: number[];
  turn: number;
}

const roundOf = ({ taken, players }: State): number =>
  Math.min(HAND_SIZE, 1 + taken.length / players.length);

/** The piles that a seat cannot see. */
const hiddenFrom = ({ hands, stock }: State, seat: number): Card[][] => [
  stock,
  ...hands.filter((_hand, other) => other !== seat),
];

function takeTrick(draft: State): void {
  const best = draft.trick.reduce((one, next) =>
    next.card.suit === one.card.suit && next.card.value > one.card.value ? next : one,
  );
  const winner = draft.players.findIndex(({ userId }) => userId === best.userId);
  const cards = draft.trick.map(({ card }) => card);
  const coins = 1 + sum(cards.map(coinsOn));
  draft.coins[winner] = at(draft.coins, winner) + coins;
  draft.taken.push(...cards);
  draft.lastTrick = draft.trick.splice(0);
  draft.turn = winner;
  note(draft, winner, game.say('takes', { coins }));
}

export const rules = defineRules<State, Play, View>(game, {
  setUp(players, random) {
    const stock = shuffled(random, DECK);
    const hands = players.map(() =>
      stock.splice(0, HAND_SIZE).sort((a, b) => idOf(a).localeCompare(idOf(b))),
    );
    return {
      hands,
      stock,
      taken: [],
      trick: [],
      lastTrick: [],
      coins: players.map(() => 0),
      turn: 0,
    };
  },

  // Only what is offered can be played. An offer that is not `ok` is shown with its reason.
  offers({ hands, trick, turn }, seat) {
    if (seat !== turn) return [];
    const hand = at(hands, seat);
    const follows = (card: Card): boolean => card.suit === trick[0]?.card.suit;
    return hand.map((card) =>
      follows(card) || !hand.some(follows)
        ? { class: 'Play', card }
        : { class: 'Play', card, ok: false, phrases: { reason: game.say('mustFollow') } },
    );
  },

  play(draft, seat, { card }) {
    draft.hands[seat] = at(draft.hands, seat).filter((held) => idOf(held) !== idOf(card));
    draft.trick.push({ userId: at(draft.players, seat).userId, card });
    draft.turn = (seat + 1) % draft.players.length;
    note(draft, seat, game.say('plays', { ...card }));
    if (draft.trick.length === draft.players.length) takeTrick(draft);
  },

  // Nothing else of the state leaves the server.
  view: (state, viewer) => ({
    state: 'PLAY',
    hand: viewer === null ? [] : at(state.hands, viewer),
    board: {
      round: roundOf(state),
      trick: state.trick,
      lastTrick: state.lastTrick,
      players: state.players.map(({ userId }, seat) => ({ userId, coins: at(state.coins, seat) })),
    },
  }),

  round: roundOf,
  points: ({ coins }, seat) => at(coins, seat),
  results: (state) =>
    state.hands.flat().length === 0 ? rankBy(state, (seat) => at(state.coins, seat)) : undefined,

  // This gives the stronger bots and the hints, and lets `checkGame` look for leaks.
  redeal: (draft, seat, random) => mixPiles(hiddenFrom(draft, seat), random),
  undo: { hiddenFrom },
});
