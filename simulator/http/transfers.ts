import type { FastifyInstance } from 'fastify';
import { type GuestAnswer, type Transfer, transferSchema } from '../../src/protocol/invitation';
import { RateLimiter } from '../RateLimiter';
import type { Services } from '../services';
import { bearerToken, requireSession } from './access';
import { ApiError, INVALID_LINK, parse, TOO_MANY_ATTEMPTS } from './errors';

/** A guest has no password, so their seat goes to another device by a link that works once. */
export function transferRoutes(api: FastifyInstance, { store, sockets }: Services): void {
  const requests = new RateLimiter({ burst: 20, everyMs: 10_000 });

  api.post('/guests/transfers', (request): Transfer => {
    const { user } = requireSession(store, bearerToken(request));
    if (!user.guest) throw new ApiError(403, 'Forbidden', 'An account signs in on any device.');
    if (!requests.take(user._id)) throw TOO_MANY_ATTEMPTS;
    return store.transaction(() => {
      store.tokens.revokeAll(user._id, 'transfer');
      return { key: store.tokens.issue(user._id, 'transfer') };
    });
  });

  api.post('/guests/arrivals', (request): GuestAnswer => {
    const found = store.tokens.find(parse(transferSchema, request.body).key, 'transfer');
    const user = found && store.users.byId(found.userId);
    if (!user?.guest) throw INVALID_LINK;
    const token = store.transaction(() => {
      for (const purpose of ['transfer', 'retry', 'session'] as const)
        store.tokens.revokeAll(user._id, purpose);
      return store.tokens.issue(user._id, 'session');
    });
    sockets.closeWhere((session) => session.user._id === user._id);
    const table = store.tables.currentOf(user._id) ?? store.tables.activeOf(user._id)[0];
    return { ...user, token, gamekey: table?.gamekey, gameId: table?.id };
  });
}
