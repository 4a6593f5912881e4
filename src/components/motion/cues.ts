import type { ReactNode } from 'react';
import { GAME_OVER, type GameState, type LogEntry, tellsOfUndo } from '../../protocol/state';
import type { SoundName } from '../frame/game';

/**
 * A place on the screen: the first element in view that has this name among its `data-spot`.
 * Of a list, the first that is in view. A cue whose place is out of view is left out.
 */
export type Spot = string | readonly string[];

interface Timed {
  /** In seconds. */
  delay?: number;
  sound?: SoundName;
}

/** One thing to show of a change. `by` is the player in whose colour its place is ringed. */
export type Cue = Timed &
  (
    | { kind: 'mark'; at: Spot; by?: string }
    /** The element itself falls into place. */
    | { kind: 'drop'; at: Spot; by?: string }
    /** The element itself comes to its place, from the first of `through` and by the others. */
    | { kind: 'walk'; at: Spot; through: readonly Spot[]; by?: string }
    /** A copy flies from where `from` was before the change. */
    | { kind: 'travel'; from: Spot; to: Spot; piece: ReactNode }
    /** Another seat's card, held up `at` (the `showcase` by default), then put away at their seat. */
    | { kind: 'show'; by: string; piece: ReactNode; at?: Spot }
    /** A gain or a loss. It floats from its cause to `at`, or up from whichever is in view. */
    | { kind: 'gain'; amount: number; unit?: ReactNode; from?: Spot; at: Spot }
    /** A banner: a war, a new age. Several follow one another. */
    | { kind: 'moment'; title: string; detail?: ReactNode }
  );

const latestIn = (state: GameState): number => state.log?.at(-1)?.id ?? 0;

/** The journal's entries that `after` adds. */
export function entriesBetween(before: GameState, after: GameState): LogEntry[] {
  return (after.log ?? []).filter(({ id }) => id > latestIn(before));
}

/** Whether `after` comes next, and neither goes back nor jumps past what the journal holds. */
export function follows(before: GameState, after: GameState): boolean {
  if (entriesBetween(before, after).some(tellsOfUndo)) return false;
  const isContinuous = (after.log?.[0]?.id ?? 0) <= latestIn(before) + 1;
  return after.board !== undefined && latestIn(after) >= latestIn(before) && isContinuous;
}

export const endsGame = (before: GameState, after: GameState): boolean =>
  after.state === GAME_OVER && before.state !== GAME_OVER;
