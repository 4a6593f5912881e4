import { countSymbols } from '../../../src/catalogue/heliopolis/cards';
import { eclipseSize } from '../../../src/catalogue/heliopolis/figures';
import { phrasebook } from '../../../src/catalogue/heliopolis/phrases';
import { worded } from '../../../src/catalogue/language/phrasebook';
import type { HeliopolisBoard, HeliopolisState } from '../../../src/protocol/heliopolis';
import { byUser } from '../../engine/byUser';
import type { View } from '../../engine/rules';
import { type Share, unshared } from '../../engine/sharing';
import { idleCards } from './idleCards';
import { scoreOf } from './scoring';
import type { Heliopolis } from './state';

function boardOf(state: Heliopolis): HeliopolisBoard {
  return {
    round: state.round,
    eclipse: state.eclipse,
    eclipseSize: eclipseSize(state.players.length, state.options.length),
    ...(!state.options.theft && { withoutTheft: true }),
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
  };
}

function wordedIdleCards(state: Heliopolis): Partial<HeliopolisBoard> {
  const idle = idleCards(state);
  if (!idle) return {};
  const { phrases, ...texts } = worded(phrasebook, idle);
  return { idleCards: texts, idlePhrases: phrases };
}

/** The deck, the discard and the other players' hands are secret. */
export function view(
  state: Heliopolis,
  viewer: number | null,
  share: Share = unshared,
): View<HeliopolisState> {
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
    board: { ...share(boardOf, state), ...(viewer === state.current && wordedIdleCards(state)) },
  };
}
