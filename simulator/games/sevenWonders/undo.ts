import type { UndoRules } from '../../engine/rules';
import { playerAt, type SevenWonders } from './state';

export const undo: UndoRules<SevenWonders> = {
  hiddenFrom: ({ decks, leaderDeck, discard, players, tasks }, seat) => [
    decks,
    leaderDeck,
    discard,
    players.map(
      ({ hand, leaderHand, pick, chosenFace }, other) =>
        other !== seat && [hand, leaderHand, pick, chosenFace],
    ),
    // An extra card may be, or lead to, a look at the discard pile.
    tasks.filter(({ kind }) => kind !== 'bury' && kind !== 'loss'),
  ],
  secretChoices: {
    areOpen: ({ tasks }) => tasks.length === 0,
    withdraw: (state, earlier, seat) => ({
      ...state,
      players: state.players.with(seat, playerAt(earlier, seat)),
    }),
  },
};
