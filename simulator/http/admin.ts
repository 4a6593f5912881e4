import type { FastifyInstance } from 'fastify';
import {
  type ListedUser,
  permissionSchema,
  type User,
  type UserListAnswer,
} from '../../src/protocol/rest';
import type { Services } from '../services';
import { flag } from '../store/schema';
import { bearerToken, requireAdmin } from './access';
import { ApiError, parse } from './errors';
import { askedOf, firstOf } from './shortList';

function listed({ _id, username, email, canPlay7wonders }: User): ListedUser {
  return { _id, username, email, canPlay7wonders };
}

export function adminRoutes(api: FastifyInstance, { store, sockets, metrics }: Services): void {
  api.get('/metrics', async (request, reply) => {
    requireAdmin(store, bearerToken(request));
    return reply.type(metrics.contentType).send(await metrics.text());
  });

  api.get('/users', (request): UserListAnswer => {
    requireAdmin(store, bearerToken(request));
    const { limit, search } = askedOf(request);
    if (!limit) return { users: store.users.all().map(listed) };
    const { rows, hasMore } = firstOf(limit, (count) => store.users.newest(search, count));
    if (!hasMore) rows.sort((a, b) => a.username.localeCompare(b.username));
    return { users: rows.map(listed), hasMore };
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
