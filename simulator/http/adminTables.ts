import type { FastifyInstance } from 'fastify';
import * as v from 'valibot';
import {
  ADMIN_TABLES_PER_PAGE,
  type AdminTable,
  type AdminTables,
} from '../../src/protocol/account';
import { isPerson } from '../engine/members';
import type { Services } from '../services';
import { isActive, type TableRecord } from '../store/tables';
import { bearerToken, requireAdmin } from './access';
import { ApiError, errorOf, parse } from './errors';

const pageQuery = v.object({ page: v.optional(v.pipe(v.string(), v.regex(/^[1-9]\d*$/)), '1') });

/** An admin sees who sits where, and nothing of any game. */
export function adminTableRoutes(api: FastifyInstance, services: Services): void {
  const { store, host, sockets, clock } = services;

  function summaryOf(record: TableRecord): AdminTable {
    const turns = host.turnsAt(record) ?? [];
    return {
      gameId: record.id,
      gamekey: record.gamekey,
      status: record.status === 'open' ? 'open' : 'playing',
      pace: record.pace ?? 'live',
      private: !!record.private,
      seats: record.seats,
      players: record.members.map(({ username, color, control }, seat) => ({
        username,
        color,
        ...(control !== 'person' && { bot: true }),
        ...(turns.some((turn) => turn.seat === seat) && { awaited: true }),
      })),
      createdAt: record.createdAt,
      lastMoveAt: store.matches.lastMoveAt(record.id),
    };
  }

  api.get('/admin/tables', (request): AdminTables => {
    requireAdmin(store, bearerToken(request));
    const total = store.tables.activeCount();
    const lastPage = Math.max(1, Math.ceil(total / ADMIN_TABLES_PER_PAGE));
    const page = Math.min(Number(parse(pageQuery, request.query).page), lastPage);
    const records = store.tables.active((page - 1) * ADMIN_TABLES_PER_PAGE, ADMIN_TABLES_PER_PAGE);
    return { tables: records.map(summaryOf), page, total, now: clock.now() };
  });

  api.delete<{ Params: { gameId: string } }>('/admin/tables/:gameId', (request) => {
    requireAdmin(store, bearerToken(request));
    const { gameId } = request.params;
    const record = host.recordOf(gameId);
    if (!record || !isActive(record))
      throw new ApiError(404, 'TableNotFound', 'No such table is open or under way.');
    const clients = sockets.audience.clientsAt(gameId);
    const elsewhere = record.members
      .filter(isPerson)
      .map(({ userId }) => userId)
      .filter((userId) => !clients.some((client) => client.data.user._id === userId));
    const outcome = host.visit(gameId, (table) => table.closeForAdmin(elsewhere));
    // A table that turns out to be unreadable has just freed its players by itself.
    if (outcome && !outcome.ok) throw errorOf(outcome);
    for (const client of clients) client.disconnect();
    return {};
  });
}
