import type { LobbyGames, LobbyTables, TableSummary } from '../../src/protocol/socket';
import type { Store } from '../store/store';
import type { TableRecord } from '../store/tables';

// Bounds what one change costs, however many tables the server holds.
const MOST_OPEN_TABLES = 100;
const MOST_PLAYING_TABLES = 20;

function summaryOf({
  id,
  gamekey,
  kind,
  status,
  host,
  monitor,
  seats,
  members,
  pace,
  turnLimitMs,
}: TableRecord): TableSummary {
  return {
    gameId: id,
    gamekey,
    status: status === 'open' ? 'open' : 'playing',
    host: monitor ? undefined : host?.username,
    replay: kind === 'replay',
    pace,
    turnLimitMs: turnLimitMs ?? undefined,
    // A replay with a host, which an earlier release may have stored, seats that host alone.
    seats: kind === 'replay' && host ? 1 : seats,
    players: members.map(({ username, color }) => ({ username, color })),
  };
}

export function lobbyOf(
  store: Store,
  gamekeys: string[],
): { games: LobbyGames; tables: LobbyTables } {
  const open = store.tables.newest('open', MOST_OPEN_TABLES);
  const playing = store.tables
    .newest('playing', MOST_PLAYING_TABLES)
    .filter(({ kind }) => kind === 'live');
  const games: LobbyGames = {};
  for (const { gamekey, id } of open) (games[gamekey] ??= []).push(id);
  return {
    games,
    tables: { tables: [...open, ...playing].map(summaryOf), gamekeys },
  };
}
