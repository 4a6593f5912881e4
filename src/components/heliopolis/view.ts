import { type HeliopolisOffer, readOffers } from '../../catalogue/heliopolis/moves';
import type { Id } from '../../protocol/action';
import {
  type HeliopolisAction,
  type HeliopolisPlayer,
  type HeliopolisState,
  idsOf,
  type Pawn,
} from '../../protocol/heliopolis';
import type { PanelProps, ViewProps } from '../frame/game';
import type { Text } from './text';

export type HeliopolisViewProps = ViewProps<HeliopolisState>;
export type HeliopolisPanelProps = PanelProps<HeliopolisState, HeliopolisAction>;

/** Undefined for a spectator. */
export function myPlayer({ state, userId }: HeliopolisViewProps): HeliopolisPlayer | undefined {
  return state.players?.[userId];
}

/** Undefined for a spectator, and on a server that sends no board. */
export function myPawn({ state, userId }: HeliopolisViewProps): Pawn | undefined {
  return state.board?.pawns.find((pawn) => pawn.userId === userId);
}

export function myHand(view: HeliopolisViewProps): Id[] {
  return idsOf(myPlayer(view)?.hand);
}

export function barrackOwner({ board }: HeliopolisState, caseNumber: number): string | undefined {
  return board?.pawns.find((pawn) => pawn.barracks.includes(caseNumber))?.userId;
}

/** Why playing this action card would lead nowhere. Undefined when it would not. */
export function whyIdle(t: Text, { state }: HeliopolisViewProps, card: Id): string | undefined {
  return t.read.text(state.board?.idlePhrases?.[card]) ?? state.board?.idleCards?.[card];
}

export function offersIn({ state, actions }: HeliopolisPanelProps): HeliopolisOffer[] {
  return readOffers(state.state, actions);
}

export function toggled<T>(items: readonly T[], item: T): T[] {
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
}
