import { type ColorName, colorName } from '../../protocol/colors';
import { type GameState, playerOf } from '../../protocol/state';

export function nameOf(state: GameState, userId: unknown): string {
  return playerOf(state, userId)?.username ?? String(userId);
}

export function colorOf(state: GameState, userId: unknown): ColorName {
  const color = playerOf(state, userId)?.color;
  return color ? colorName(color) : 'white';
}
