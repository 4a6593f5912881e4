import type { Named } from '../../catalogue/language/phrasebook';
import { type ColorName, colorName } from '../../protocol/colors';
import { type GameState, playerOf, playersOf } from '../../protocol/state';

/** Who holds a seat: a bot that plays for a person is named as such. `at` is a journal entry's id. */
export function nameOf(state: GameState, userId: unknown, at = Infinity): string {
  const player = playerOf(state, userId);
  if (!player) return String(userId);
  return at > (player.replacedAt ?? Infinity) ? `Bot (${player.username})` : player.username;
}

/** The players, as a phrase names them. */
export function namedIn(state: GameState): Named[] {
  return playersOf(state).map(({ userId, username }) => ({ userId: String(userId), username }));
}

export function colorOf(state: GameState, userId: unknown): ColorName {
  const color = playerOf(state, userId)?.color;
  return color ? colorName(color) : 'white';
}

/** The viewer on the board. Undefined for a spectator, and on a server that sends no board. */
export function myPosition<P extends { userId: string }>({
  state,
  userId,
}: {
  state: { board?: { players: P[] } };
  userId: string;
}): P | undefined {
  return state.board?.players.find((player) => player.userId === userId);
}
