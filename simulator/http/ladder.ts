import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { GameKey } from '../../src/protocol/games';
import type { GeneralStats, LadderAnswer, UserStats } from '../../src/protocol/statistics';
import { generalStats, userStats } from '../ladder/answers';
import { generalTally, playerTally } from '../ladder/ladder';
import type { Services } from '../services';
import { requirePlayer } from './access';
import { ApiError } from './errors';
import { askedOf, firstOf } from './shortList';

export function ladderRoutes(api: FastifyInstance, { store, host }: Services): void {
  const { ladder } = store;

  function ladderOf(request: FastifyRequest, gamekey: GameKey | undefined): LadderAnswer {
    const { user } = requirePlayer(store, request);
    if (!gamekey) throw new ApiError(404, 'GameNotFound', 'No such game has a ladder.');
    const { limit } = askedOf(request);
    if (!limit) return { results: ladder.entries(gamekey) };
    const { rows, hasMore } = firstOf(limit, (count) => ladder.entries(gamekey, count));
    return { results: rows, hasMore, own: ladder.placeOf(gamekey, user._id) };
  }

  api.get('/ladder/terraformingMars', (request) => ladderOf(request, 'terraforming'));

  api.get<{ Params: { gamekey: string } }>('/ladder/:gamekey', (request) =>
    ladderOf(request, host.games.get(request.params.gamekey)?.key),
  );

  api.get('/terraforming/stats', (request): GeneralStats => {
    const { _id: userId, username } = requirePlayer(store, request).user;
    const { limit, search } = askedOf(request);
    const tally = generalTally(store);
    if (!limit) return generalStats(tally, ladder.players('terraforming'));
    const { rows, hasMore } = firstOf(limit, (count) =>
      ladder.playersNamed('terraforming', search, count),
    );
    // The page opens on the reader's own figures.
    const isLeftOut = !search && !rows.some((row) => row.userId === userId);
    if (isLeftOut && ladder.ratingOf('terraforming', userId)) rows.push({ username, userId });
    return { ...generalStats(tally, rows), hasMore };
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
