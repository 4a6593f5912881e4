import type { FastifyInstance } from 'fastify';
import type { Device, Sessions } from '../../src/protocol/account';
import { deviceOf } from '../accounts/devices';
import type { Services } from '../services';
import { StorageError } from '../store/database';
import { sessionIdOf } from '../store/sessions';
import { bearerToken, requireSession } from './access';
import { ApiError } from './errors';

/** Notes the end of each socket, and each call that succeeds: one that is refused changes nothing. */
function followUse(api: FastifyInstance, { store, sockets, report }: Services): void {
  function noteUse(token: string | undefined, device?: Device): void {
    try {
      if (token) store.sessions.noteUse(token, device);
    } catch (error) {
      // Reading must go on while nothing can be written, and the next use is noted instead.
      if (!(error instanceof StorageError)) report(error, 'sessions');
    }
  }
  api.addHook('onSend', async (request, reply) => {
    if (reply.statusCode < 400)
      noteUse(bearerToken(request), deviceOf(request.headers['user-agent']));
  });
  sockets.prepare((client) => client.on('disconnect', () => noteUse(client.data.token)));
}

/** Where someone is signed in, and how they sign out from afar. */
export function sessionRoutes(api: FastifyInstance, services: Services): void {
  const { store, sockets } = services;
  followUse(api, services);

  api.get('/me/sessions', (request): Sessions => {
    const { user, token } = requireSession(store, bearerToken(request));
    const now = Date.now();
    const inUse = new Set([token, ...sockets.tokensOf(user._id)].map(sessionIdOf));
    const sessions = store.sessions.of(user._id).map((session) => ({
      ...session,
      ...(inUse.has(session.id) && { usedAt: now }),
      isCurrent: session.id === sessionIdOf(token),
    }));
    sessions.sort((a, b) => +b.isCurrent - +a.isCurrent || (b.usedAt ?? 0) - (a.usedAt ?? 0));
    return { sessions, now };
  });

  api.delete('/me/sessions', (request) => {
    const { user, token } = requireSession(store, bearerToken(request));
    store.sessions.endOthers(user._id, token);
    sockets.closeWhere((other) => other.user._id === user._id && other.token !== token);
    return {};
  });

  api.delete<{ Params: { sessionId: string } }>('/me/sessions/:sessionId', (request) => {
    const { user } = requireSession(store, bearerToken(request));
    const { sessionId } = request.params;
    if (!store.sessions.end(user._id, sessionId))
      throw new ApiError(404, 'SessionNotFound', 'You have no such session.');
    sockets.closeWhere(
      (other) => other.user._id === user._id && sessionIdOf(other.token) === sessionId,
    );
    return {};
  });
}
