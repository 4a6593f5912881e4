import type { FastifyInstance } from 'fastify';
import { type ListedUser, permissionSchema } from '../../src/protocol/rest';
import type { Services } from '../services';
import { flag } from '../store/schema';
import { bearerToken, requireAdmin } from './access';
import { ApiError, parse } from './errors';

export function adminRoutes(api: FastifyInstance, { store, sockets, metrics }: Services): void {
  api.get('/metrics', async (request, reply) => {
    requireAdmin(store, bearerToken(request));
    return reply.type(metrics.contentType).send(await metrics.text());
  });

  api.get('/users', (request): { users: ListedUser[] } => {
    requireAdmin(store, bearerToken(request));
    return {
      users: store.users.all().map(({ _id, username, email, canPlay7wonders }) => ({
        _id,
        username,
        email,
        canPlay7wonders,
      })),
    };
  });

  // The protocol puts the caller's password in this call. Here that field holds their token.
  api.patch('/users/canPlay7wonders', (request) => {
    const { password, userId, canPlay7wonders } = parse(permissionSchema, request.body);
    requireAdmin(store, bearerToken(request) ?? password);
    if (!store.users.accountOf(userId))
      throw new ApiError(404, 'UserNotFound', 'There is no such user.');
    store.users.update(userId, { can_play: flag(canPlay7wonders) });
    if (!canPlay7wonders) sockets.closeWhere((session) => session.user._id === userId);
    return {};
  });
}
