import type { FastifyInstance } from 'fastify';
import type { GeneralStats, LadderAnswer, UserStats } from '../../src/protocol/statistics';
import { generalStats, userStats } from '../ladder/answers';
import { generalTally, playerTally } from '../ladder/ladder';
import type { Services } from '../services';
import { requirePlayer } from './access';
import { ApiError } from './errors';

export function ladderRoutes(api: FastifyInstance, { store }: Services): void {
  api.get('/ladder/terraformingMars', (request): LadderAnswer => {
    requirePlayer(store, request);
    return { results: store.ladder.entries() };
  });

  api.get('/terraforming/stats', (request): GeneralStats => {
    requirePlayer(store, request);
    return generalStats(generalTally(store), store.ladder.players());
  });

  api.get<{ Params: { userId: string } }>(
    '/terraforming/stats/user/:userId',
    (request): UserStats => {
      requirePlayer(store, request);
      const user = store.users.byId(request.params.userId);
      if (!user) throw new ApiError(404, 'UserNotFound', 'There is no such player.');
      return userStats(playerTally(store, { userId: user._id, username: user.username }));
    },
  );
}
