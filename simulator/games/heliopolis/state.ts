import type { CardId } from '../../../src/catalogue/heliopolis/cards';
import type { Good } from '../../../src/catalogue/heliopolis/goods';
import type { Options } from '../../../src/catalogue/heliopolis/options/schema';
import { at } from '../../../src/catalogue/lists';
import type { God, HeliopolisAction, HeliopolisPhase } from '../../../src/protocol/heliopolis';
import type { GameCore, PlayerIdentity } from '../../engine/state';

export interface Player extends PlayerIdentity {
  caseNumber: number;
  stock: Record<Exclude<Good, 'CARD'>, number>;
  /** Oldest first. */
  hand: CardId[];
  buildings: CardId[];
  barracks: number[];
}

/** What the current player has done so far. */
export interface Turn {
  /** The moves still to make, replays included. */
  movesLeft: number;
  /** Whether the decision at hand comes from the case just reached, not from a card. */
  hasMoved: boolean;
  hasPlayedCard: boolean;
  hasPaidIron: boolean;
  /** Papyrus was paid during this visit to the market. */
  drawsUnlimited?: boolean;
  /** The river positions that were selected when it was paid. */
  basket?: number[];
  /** The gods of the sacrifice whose gain is being chosen. */
  honoured?: God[];
}

export interface Heliopolis extends GameCore {
  options: Options;
  players: Player[];
  phase: HeliopolisPhase | 'GAME_OVER';
  round: number;
  current: number;
  turn: Turn;
  eclipse: number;
  /** Drawn from the end. */
  deck: CardId[];
  discard: CardId[];
  river: CardId[];
  /** By seat, as counted after the last move, so that a rewatch shows what the players saw. */
  scores?: number[];
}

/** What one phase offers. Only the current player ever has a decision. */
export type Offers = (state: Heliopolis, player: Player) => HeliopolisAction[];

export function currentPlayer(state: Heliopolis): Player {
  return at(state.players, state.current);
}

export function newTurn(): Turn {
  return { movesLeft: 1, hasMoved: false, hasPlayedCard: false, hasPaidIron: false };
}
