import { type GameState, playersOf, type TableInfo } from '../../protocol/state';

/** The server's clock in every story. With no `serverTime`, it stands still. */
export const NOW = Date.UTC(2027, 0, 1);

interface Tempo extends Partial<TableInfo> {
  /** Gives each awaited player a deadline. */
  leftMs?: number;
  /** Who has the table closed. Every seat is then a person's. */
  away?: string[];
}

/** Written over a recorded moment: a table's pace, its deadlines, and who is there. */
export function withTempo<S extends GameState>(
  { state, userId }: { state: S; userId: string },
  { leftMs, away, ...table }: Tempo,
): { state: S; userId: string } {
  const players = playersOf(state);
  const timed = leftMs !== undefined && {
    now: NOW,
    deadlines: Object.fromEntries((state.awaited ?? []).map((id) => [id, NOW + leftMs])),
  };
  const networkPlayers = players.map((player) =>
    away ? { ...player, bot: false, connected: !away.includes(String(player.userId)) } : player,
  );
  const known = { gameId: 'K7Q2M', seats: players.length, hasChat: true };
  return {
    userId,
    state: { ...state, networkPlayers, table: { ...known, ...state.table, ...timed, ...table } },
  };
}
