import type { PlayerIdentity } from '../engine/state';
import type { TerraformingStatistics } from '../games/terraforming/statistics';
import type { GameResult } from '../store/results';
import type { Store } from '../store/store';
import {
  addGame,
  type GeneralTally,
  newGeneralTally,
  newPlayerTally,
  type PlayerTally,
} from './tallies';

const isTerraforming = (game: GameResult): game is GameResult<TerraformingStatistics> =>
  game.gamekey === 'terraforming';

export function generalTally({ ladder }: Store): GeneralTally {
  return ladder.general<GeneralTally>() ?? newGeneralTally();
}

export function playerTally({ ladder }: Store, { userId, username }: PlayerIdentity): PlayerTally {
  return ladder.player<PlayerTally>(userId) ?? newPlayerTally(username);
}

/** Moves Terraforming's ratings and running sums. `games` are oldest first. */
function addToLadder(store: Store, games: GameResult[]): void {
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

/** Stores scores and moves the ladder, all or nothing. A table's second result is refused. */
export function recordGames(store: Store, games: GameResult[]): void {
  store.transaction(() => {
    store.results.save(games);
    addToLadder(store, games);
  });
}
