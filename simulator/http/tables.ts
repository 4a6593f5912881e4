import type { FastifyInstance } from 'fastify';
import { isRefusal } from '../../src/protocol/outcome';
import type { MyTables } from '../../src/protocol/pace';
import { type FoundTable, newTableSchema, type Televisions } from '../../src/protocol/rest';
import { CODE_LENGTH } from '../../src/protocol/socket';
import { RateLimiter } from '../RateLimiter';
import type { Services } from '../services';
import type { TableRecord } from '../store/tables';
import { myTables } from '../tables/myTables';
import { requirePlayer, requirePlayerOrGuest } from './access';
import { ApiError, errorOf, parse, TOO_MANY_ATTEMPTS } from './errors';
import { whyVoid } from './InvitationDesk';

const TELEVISIONS_LISTED = 3;

export function tableRoutes(api: FastifyInstance, services: Services): void {
  const { store, host, settings, invitations } = services;
  const creations = new RateLimiter({ burst: 60, everyMs: 10_000 });

  /** By the start of a public table's id, or of any table's invitation. */
  function tableWith(code: string): { table: TableRecord; invite?: string } | undefined {
    if (code.length !== CODE_LENGTH) return undefined;
    const table = store.tables.byCode(code);
    if (table && !table.private) return { table };
    const invitation = store.tables.byInvite(code);
    return invitation && !whyVoid(invitation) ? invitation : undefined;
  }

  api.get<{ Params: { code: string } }>('/tables/:code', (request): FoundTable => {
    requirePlayer(store, request);
    const found = invitations.attempt(request, request.params.code, tableWith);
    if (!found) throw new ApiError(404, 'TableNotFound', 'No table has this code.');
    return { gamekey: found.table.gamekey, gameId: found.table.id, invite: found.invite };
  });

  api.get('/me/tables', (request): MyTables =>
    myTables(services, requirePlayerOrGuest(store, request).user._id),
  );

  api.get('/me/televisions', (request): Televisions => {
    const { user } = requirePlayer(store, request);
    const hosted = store.tables.openedBy(user._id, ['open', 'playing']);
    const tables = hosted
      .filter(({ monitor }) => monitor)
      .slice(-TELEVISIONS_LISTED)
      .reverse();
    return { tables: tables.map(({ gamekey, id }) => ({ gamekey, gameId: id })) };
  });

  api.post('/tables', (request) => {
    const { user } = requirePlayer(store, request);
    const { seed, ...table } = parse(newTableSchema, request.body);
    if (!creations.take(user._id)) throw TOO_MANY_ATTEMPTS;
    const creator = { userId: user._id, username: user.username };
    // Whoever knows the seed knows every deck.
    const created = host.create(creator, settings.hosted ? table : { ...table, seed });
    if (!isRefusal(created)) return created;
    throw errorOf(created);
  });
}
