import { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import { deletionSchema } from '../../src/protocol/account';
import { Eraser } from '../accounts/Eraser';
import { exportOf } from '../accounts/export';
import { RateLimiter } from '../RateLimiter';
import type { Services } from '../services';
import { bearerToken, requireSession } from './access';
import { ApiError, parse, TOO_MANY_ATTEMPTS } from './errors';

const EXPORT_RATE = { burst: 10, everyMs: 60_000 };
/** A long history is still being rid of the name when the answer leaves. */
const ERASURE_WAIT_MS = 10_000;

const LAST_ADMIN = new ApiError(
  409,
  'LastAdmin',
  'This is the only admin account. Add another before deleting it.',
);

/** Taking one's data away, and having it erased. */
export function personalDataRoutes(api: FastifyInstance, services: Services): void {
  const { store, sockets, passwords } = services;
  const exports = new RateLimiter(EXPORT_RATE);
  const eraser = new Eraser(services);
  api.addHook('onListen', async () => void eraser.eraseOwedNames());
  api.addHook('preClose', async () => eraser.close());

  api.get('/me/export', (request, reply) => {
    const { user } = requireSession(store, bearerToken(request));
    if (!exports.take(user._id)) throw TOO_MANY_ATTEMPTS;
    const day = new Date().toISOString().slice(0, 10);
    const file = Readable.from(exportOf(store, user));
    return reply
      .type('application/json; charset=utf-8')
      .header('content-disposition', `attachment; filename="tablee-${day}.json"`)
      .send(file);
  });

  api.delete('/me', async (request) => {
    const caller = requireSession(store, bearerToken(request));
    // A guest's token is all that they have.
    const { user } = caller.user.guest
      ? caller
      : await passwords.confirm(request, parse(deletionSchema, request.body).password);
    if (user.admin && store.users.adminCount() === 1) throw LAST_ADMIN;
    eraser.remove(user);
    sockets.closeWhere((session) => session.user._id === user._id);
    await Promise.race([eraser.eraseOwedNames(), sleep(ERASURE_WAIT_MS, null, { ref: false })]);
    return {};
  });
}
