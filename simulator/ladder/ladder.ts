import type { Result } from '../../src/protocol/state';
import { FIRST_RATING, ratingsAfter } from '../engine/elo';
import { withLeaversLast } from '../engine/ranking';
import type { PlayerIdentity } from '../engine/state';
import type { TerraformingStatistics } from '../games/terraforming/statistics';
import type { FinishedTable, GameResult } from '../store/results';
import type { Store } from '../store/store';
import {
  addGame,
  type GeneralTally,
  newGeneralTally,
  newPlayerTally,
  type PlayerTally,
} from './tallies';
import { whyUnrated } from './unrated';

const isTerraforming = (game: GameResult): game is GameResult<TerraformingStatistics> =>
  game.gamekey === 'terraforming';

export function generalTally({ ladder }: Store): GeneralTally {
  return ladder.general<GeneralTally>() ?? newGeneralTally();
}

export function playerTally(
  { ladder }: Store,
  { userId }: Pick<PlayerIdentity, 'userId'>,
): PlayerTally {
  return ladder.player<PlayerTally>(userId) ?? newPlayerTally();
}

/** Moves the ratings of a game's people, and gives the game with each one's change. */
function rate({ ladder }: Store, game: GameResult): GameResult {
  const people = withLeaversLast(game.seats, ({ control }) => control === 'left')
    .filter(({ control }) => control !== 'bot')
    .map(({ userId, username, position }) => ({
      userId,
      username,
      position,
      rating: FIRST_RATING,
      games: 0,
      sample: false,
      ...ladder.ratingOf(game.gamekey, userId),
    }));
  const ratings = ratingsAfter(people);
  const changes = new Map<string, Result['rating']>();
  for (const person of people) {
    const after = ratings.get(person);
    if (after !== undefined) changes.set(person.userId, { before: person.rating, after });
    ladder.saveRating(game.gamekey, person, {
      rating: after ?? person.rating,
      games: person.games + (after === undefined ? 0 : 1),
      sample: person.sample || !!game.sample,
    });
  }
  const seats = game.seats.map((seat) => ({ ...seat, rating: changes.get(seat.userId) }));
  return { ...game, seats };
}

/** Moves Terraforming's running sums. */
function addToStatistics(store: Store, games: GameResult[]): void {
  const counted = games.filter(isTerraforming);
  if (counted.length === 0) return;
  const general = generalTally(store);
  const players = new Map<string, PlayerTally>();
  const tallyOf = (identity: PlayerIdentity): PlayerTally => {
    const tally = players.get(identity.userId) ?? playerTally(store, identity);
    players.set(identity.userId, tally);
    return tally;
  };
  for (const game of counted) addGame(general, tallyOf, game);
  store.ladder.saveGeneral(general);
  for (const [userId, tally] of players) store.ladder.savePlayer(userId, tally);
}

/**
 * Stores scores and moves the ladders, all or nothing. `games` are oldest first. A table's second
 * result is refused.
 */
export function recordGames(store: Store, games: GameResult[]): void {
  store.transaction(() => {
    const rated = games.map((game) => rate(store, game));
    store.results.save(rated);
    addToStatistics(store, rated);
  });
}

/** Stores a table's results, which count only if the table does, and gives them as stored. */
export function recordTable(
  store: Store,
  table: FinishedTable,
  results: Result[],
  statisticsBySeat: (object | undefined)[],
): Result[] {
  const game = store.results.resultOf(table, results, statisticsBySeat);
  if (whyUnrated(table)) store.results.save([game]);
  else recordGames(store, [game]);
  return store.results.rankingOf(table.id);
}
