import type { FastifyInstance } from 'fastify';
import { isRefusal } from '../../src/protocol/outcome';
import { newTableSchema } from '../../src/protocol/rest';
import type { Services } from '../services';
import { requirePlayer } from './access';
import { ApiError, parse } from './errors';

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
}
