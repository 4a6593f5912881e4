import type { FastifyInstance } from 'fastify';
import type { GameDate, PlayerState, ScoreRow } from '../../src/protocol/rest';
import type { Services } from '../services';
import { requirePlayer } from './access';
import { ApiError } from './errors';

const HISTORY_LENGTH = 200;

function dateOf(time: number): GameDate {
  const date = new Date(time);
  return { day: date.getDate(), month: date.getMonth() + 1, year: date.getFullYear() };
}

export function historyRoutes(api: FastifyInstance, { store }: Services): void {
  api.get<{ Params: { userId: string } }>('/connectedPlayers/:userId', (request): PlayerState => {
    const { user } = requirePlayer(store, request);
    if (request.params.userId !== user._id)
      throw new ApiError(403, 'Forbidden', 'This is another player’s history.');
    const current = store.tables.currentOf(user._id);
    return {
      currentgame: current ? { gamekey: current.gamekey, gameId: current.id } : null,
      games: store.results.ofUser(user._id, HISTORY_LENGTH).map((row) => ({
        gamekey: row.gamekey,
        gameId: row.table_id,
        position: row.position,
        nbPlayers: row.players,
        score: row.score,
        ...dateOf(row.ended_at),
      })),
    };
  });

  api.get<{ Params: { gamekey: string; gameId: string } }>(
    '/scores/:gamekey/:gameId',
    (request): ScoreRow[] => {
      requirePlayer(store, request);
      const rows = store.results
        .ofTable(request.params.gameId)
        .filter((row) => row.gamekey === request.params.gamekey);
      if (rows.length === 0) throw new ApiError(404, 'GameNotFound', 'No such game was finished.');
      return rows.map((row) => ({
        username: row.username,
        position: row.position,
        nbPlayers: row.players,
        score: row.score,
        breakdown:
          row.breakdown === null ? undefined : (JSON.parse(row.breakdown) as ScoreRow['breakdown']),
        ...dateOf(row.ended_at),
      }));
    },
  );
}
