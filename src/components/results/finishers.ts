import type { ColorName } from '../../protocol/colors';
import { type GameState, playerOf, type Result } from '../../protocol/state';
import { colorOf, nameOf } from '../frame/players';

/** A result, with how its player is shown. */
export interface Finisher extends Omit<Result, 'userId'> {
  /** Who held the seat at the end, which may be a bot in its player's place. */
  name: string;
  color: ColorName;
  isViewer?: boolean;
}

/** Best first. */
export function finishersOf(state: GameState, results: Result[], viewerId: string): Finisher[] {
  return results
    .map(({ userId, ...result }) => ({
      ...result,
      name: playerOf(state, userId) ? nameOf(state, userId) : result.username,
      color: colorOf(state, userId),
      isViewer: userId === viewerId,
    }))
    .sort((a, b) => a.position - b.position);
}

/** A solo game's player is first whether they win or lose. */
export const hasWon = ({ position, won }: Pick<Result, 'position' | 'won'>): boolean =>
  won ?? position === 1;
