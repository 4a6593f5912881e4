import type { PlayerIdentity } from './state';

/** The protocol's maps from user id to a value. */
export function byUser<P extends PlayerIdentity, T>(
  players: readonly P[],
  value: (player: P, seat: number) => T,
): Record<string, T> {
  const values: Record<string, T> = {};
  players.forEach((player, seat) => (values[player.userId] = value(player, seat)));
  return values;
}
