import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Logger } from 'pino';
import { CODE_LENGTH } from '../../src/protocol/socket';
import { ID_LENGTH } from '../store/codes';
import type { TableHost } from '../tables/TableHost';

/** Asked for by machines, all day long. */
const PROBES = ['/api/health', '/api/metrics'];

const TABLE_NEWS = {
  open: 'table opened',
  playing: 'table started',
  finished: 'table finished',
  abandoned: 'table closed',
  unreadable: 'table closed',
};

/** The pattern, because an address may hold an invitation or the token of a link. */
export function routeOf(request: FastifyRequest): string {
  return request.routeOptions.url ?? 'none';
}

/** An id starts with a short code, which for some tables is an invitation: the log has the rest. */
export function tableLabel(gameId: string): string {
  return gameId.length === ID_LENGTH ? gameId.slice(CODE_LENGTH) : gameId;
}

export function logRequests(app: FastifyInstance, log: Logger): void {
  if (!log.isLevelEnabled('info')) return;
  app.addHook('onResponse', async (request, { statusCode: status, elapsedTime }) => {
    const route = routeOf(request);
    const level = route.startsWith('/api/') && !PROBES.includes(route) ? 'info' : 'debug';
    log[level]({ method: request.method, route, status, ms: Math.round(elapsedTime) }, 'request');
  });
}

export function logTables(host: TableHost, log: Logger): void {
  host.on('status', ({ id, gamekey, seats, pace = 'live', status }) =>
    log.info({ table: tableLabel(id), game: gamekey, seats, pace }, TABLE_NEWS[status]),
  );
}
