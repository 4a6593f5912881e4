import type { FastifyInstance } from 'fastify';
import { isRefusal } from '../../src/protocol/outcome';
import { type GameDate, newTableSchema, type PlayerState } from '../../src/protocol/rest';
import type { Services } from '../services';
import { requirePlayer } from './access';
import { ApiError, parse } from './errors';

const HISTORY_LENGTH = 200;

function dateOf(time: number): GameDate {
  const date = new Date(time);
  return { day: date.getDate(), month: date.getMonth() + 1, year: date.getFullYear() };
}

export function tableRoutes(api: FastifyInstance, { store, host, settings }: Services): void {
  api.post('/tables', (request) => {
    const { user } = requirePlayer(store, request);
    const { seed, ...table } = parse(newTableSchema, request.body);
    const creator = { userId: user._id, username: user.username };
    // Whoever knows the seed knows every deck.
    const created = host.create(creator, settings.hosted ? table : { ...table, seed });
    if (!isRefusal(created)) return created;
    throw new ApiError(created.code === 'AlreadyInGame' ? 409 : 400, created.code, created.message);
  });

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
}
