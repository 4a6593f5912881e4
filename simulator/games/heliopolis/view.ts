import { countSymbols } from '../../../src/catalogue/heliopolis/cards';
import { eclipseSize } from '../../../src/catalogue/heliopolis/figures';
import type { HeliopolisState } from '../../../src/protocol/heliopolis';
import { byUser } from '../../engine/byUser';
import type { View } from '../../engine/rules';
import { sharedByViewers } from '../../engine/shared';
import { idleCards } from './idleCards';
import { scoreOf } from './scoring';
import type { Heliopolis } from './state';

const boardOf = sharedByViewers((state: Heliopolis) => ({
  round: state.round,
  eclipse: state.eclipse,
  eclipseSize: eclipseSize(state.players.length),
  deckSize: state.deck.length,
  pawns: state.players.map((player, seat) => ({
    userId: player.userId,
    caseNumber: player.caseNumber,
    faith: player.stock.FAITH,
    rubies: player.stock.RUBY,
    barracks: player.barracks,
    handSize: player.hand.length,
    score: state.scores?.[seat] ?? scoreOf(state, player),
  })),
}));

/** The deck, the discard and the other players' hands are secret. */
export function view(state: Heliopolis, viewer: number | null): View<HeliopolisState> {
  const idle = viewer === state.current ? idleCards(state) : undefined;
  return {
    state: state.phase,
    river: state.river,
    players: byUser(state.players, ({ username, hand, buildings, stock }, seat) => ({
      username,
      hand: seat === viewer ? hand : [],
      badgesInHand: seat === viewer ? countSymbols(hand) : {},
      buildings,
      gold: stock.GOLD,
      wood: stock.WOOD,
      papyrus: stock.PAPYRUS,
      fer: stock.FER,
      bronze: stock.BRONZE,
    })),
    board: idle ? { ...boardOf(state), idleCards: idle } : boardOf(state),
  };
}
