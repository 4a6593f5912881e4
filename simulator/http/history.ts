import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { COLORS } from '../../src/protocol/colors';
import type { Recording } from '../../src/protocol/recording';
import type { GameDate, PlayerState, ScoreRow } from '../../src/protocol/rest';
import { memberAmong } from '../engine/members';
import { RateLimiter } from '../RateLimiter';
import { recordMissedMoves, recordStoredGame } from '../recordings/storedGame';
import type { Services } from '../services';
import { storedResult } from '../store/results';
import { mayEnter } from '../tables/access';
import { closesWithout } from '../tables/Table';
import { requirePlayerOrGuest } from './access';
import { ApiError, TOO_MANY_ATTEMPTS } from './errors';

const HISTORY_LENGTH = 200;
const GAME_NOT_FOUND = new ApiError(404, 'GameNotFound', 'No such game was finished.');

function dateOf(time: number): GameDate {
  const date = new Date(time);
  return { day: date.getDate(), month: date.getMonth() + 1, year: date.getFullYear() };
}

async function sendRecording(reply: FastifyReply, recording: Recording): Promise<FastifyReply> {
  if (recording.steps.length === 0)
    throw new ApiError(410, 'TableUnreadable', 'The moves of this game can no longer be read.');
  if (!reply.request.headers['accept-encoding']?.includes('gzip')) return reply.send(recording);
  const packed = await promisify(gzip)(JSON.stringify(recording));
  return reply.type('application/json').header('content-encoding', 'gzip').send(packed);
}

export function historyRoutes(api: FastifyInstance, { store, host }: Services): void {
  api.get<{ Params: { userId: string } }>('/connectedPlayers/:userId', (request): PlayerState => {
    const { user } = requirePlayerOrGuest(store, request);
    if (request.params.userId !== user._id)
      throw new ApiError(403, 'Forbidden', 'This is another player’s history.');
    const current = store.tables.currentOf(user._id);
    const lost = store.tables.lostOf(user._id);
    return {
      currentgame: current
        ? {
            gamekey: current.gamekey,
            gameId: current.id,
            ...(closesWithout(current, user._id) && { closesOnLeave: true }),
          }
        : null,
      lostGame: lost && {
        gamekey: lost.gamekey,
        gameId: lost.id,
        closedByAdmin: lost.closedByAdmin,
      },
      games: store.results.ofUser(user._id, HISTORY_LENGTH).map((row) => ({
        gamekey: row.gamekey,
        gameId: row.table_id,
        position: row.position,
        nbPlayers: row.players,
        score: row.score,
        ...(row.won !== null && { won: row.won === 1 }),
        ...(row.control === 'left' && { left: true }),
        ...(row.sample === 1 && { sample: true }),
        ...dateOf(row.ended_at),
      })),
    };
  });

  api.get<{ Params: { gamekey: string; gameId: string } }>(
    '/scores/:gamekey/:gameId',
    (request): ScoreRow[] => {
      const { user } = requirePlayerOrGuest(store, request);
      const table = store.tables.find(request.params.gameId);
      // A sample game has scores, and no table.
      if (!(table ? mayEnter(table, user) : user.canPlay7wonders)) throw GAME_NOT_FOUND;
      const rows = store.results
        .ofTable(request.params.gameId)
        .filter((row) => row.gamekey === request.params.gamekey);
      if (rows.length === 0) throw GAME_NOT_FOUND;
      return rows.map((row) => {
        const { userId, ...result } = storedResult(row);
        const color = table?.members.find((member) => member.userId === userId)?.color;
        return {
          ...result,
          color: color && COLORS[color],
          nbPlayers: row.players,
          ...(row.sample === 1 && { sample: true }),
          ...(row.user_id === user._id && { isMine: true }),
          ...dateOf(row.ended_at),
        };
      });
    },
  );

  const replays = new RateLimiter({ burst: 20, everyMs: 3000 });

  api.get<{ Params: { gamekey: string; gameId: string; view: string } }>(
    '/replays/:gamekey/:gameId/:view',
    async (request, reply) => {
      const { user } = requirePlayerOrGuest(store, request);
      const { gamekey, gameId, view } = request.params;
      const table = store.tables.find(gameId);
      const isWatchable =
        table?.gamekey === gamekey && table.kind === 'live' && table.status === 'finished';
      const rules = host.games.get(gamekey);
      if (!isWatchable || !rules || !mayEnter(table, user) || !['seat', 'public'].includes(view))
        throw GAME_NOT_FOUND;
      const seat = table.members.findIndex((member) => member.userId === user._id);
      if (view === 'seat' && seat < 0)
        throw new ApiError(403, 'Forbidden', 'You had no seat in this game.');
      if (!replays.take(user._id)) throw TOO_MANY_ATTEMPTS;
      const recording = await recordStoredGame(store, table, rules, view === 'seat' ? seat : null);
      return sendRecording(reply, recording);
    },
  );

  const returns = new RateLimiter({ burst: 60, everyMs: 1000 });

  api.get<{ Params: { gameId: string } }>('/tables/:gameId/since', async (request, reply) => {
    const { user } = requirePlayerOrGuest(store, request);
    const table = store.tables.find(request.params.gameId);
    const rules = table?.kind === 'live' && host.games.get(table.gamekey);
    const seat = table && memberAmong(table.members, user._id)?.position;
    const hasMoves = table?.status === 'playing' || table?.status === 'finished';
    if (!rules || !hasMoves || typeof seat !== 'number' || !mayEnter(table, user))
      throw new ApiError(404, 'TableNotFound', 'You play no game at this table.');
    if (!returns.take(user._id)) throw TOO_MANY_ATTEMPTS;
    return sendRecording(reply, await recordMissedMoves(store, table, rules, seat));
  });
}
