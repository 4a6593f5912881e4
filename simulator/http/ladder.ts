import type { FastifyInstance } from 'fastify';
import type { GeneralStats, LadderAnswer, UserStats } from '../../src/protocol/statistics';
import { generalStats, userStats } from '../ladder/answers';
import { generalTally, playerTally } from '../ladder/ladder';
import type { Services } from '../services';
import { requirePlayer } from './access';
import { ApiError } from './errors';

export function ladderRoutes(api: FastifyInstance, { store, host }: Services): void {
  api.get('/ladder/terraformingMars', (request): LadderAnswer => {
    requirePlayer(store, request);
    return { results: store.ladder.entries('terraforming') };
  });

  api.get<{ Params: { gamekey: string } }>('/ladder/:gamekey', (request): LadderAnswer => {
    requirePlayer(store, request);
    const gamekey = host.games.get(request.params.gamekey)?.key;
    if (!gamekey) throw new ApiError(404, 'GameNotFound', 'No such game has a ladder.');
    return { results: store.ladder.entries(gamekey) };
  });

  api.get('/terraforming/stats', (request): GeneralStats => {
    requirePlayer(store, request);
    return generalStats(generalTally(store), store.ladder.players('terraforming'));
  });

  api.get<{ Params: { userId: string } }>(
    '/terraforming/stats/user/:userId',
    (request): UserStats => {
      requirePlayer(store, request);
      const user = store.users.accountOf(request.params.userId);
      if (!user) throw new ApiError(404, 'UserNotFound', 'There is no such player.');
      return userStats(playerTally(store, { userId: user._id }));
    },
  );
}
