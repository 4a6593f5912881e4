import type { GeneralStats, LadderEntry } from '../../src/protocol/statistics';
import type { PlayerIdentity } from '../engine/state';
import type { TerraformingStatistics } from '../games/terraforming/statistics';
import {
  addGame,
  type GeneralTally,
  newGeneralTally,
  newPlayerTally,
  type PlayerTally,
} from '../ladder/tallies';
import { type Database, sql } from './database';
import type { GameResult } from './results';
import { flag } from './schema';

/** The general tally's key, among user ids. */
const EVERYONE = '*';

const isTerraforming = (game: GameResult): game is GameResult<TerraformingStatistics> =>
  game.gamekey === 'terraforming';

/** Terraforming's ratings and running sums. Reading them never goes through the games. */
export class LadderStore {
  constructor(private readonly db: Database) {}

  /** `games` are oldest first. */
  add(games: GameResult[]): void {
    const counted = games.filter(isTerraforming);
    if (counted.length === 0) return;
    const general = this.general();
    const players = new Map<string, PlayerTally>();
    const tallyOf = (identity: PlayerIdentity): PlayerTally => {
      const tally = players.get(identity.userId) ?? this.player(identity);
      players.set(identity.userId, tally);
      return tally;
    };
    for (const game of counted) addGame(general, tallyOf, game);
    this.write(EVERYONE, general);
    for (const [userId, tally] of players) this.savePlayer(userId, tally);
  }

  general(): GeneralTally {
    return this.read<GeneralTally>(EVERYONE) ?? newGeneralTally();
  }

  player({ userId, username }: PlayerIdentity): PlayerTally {
    return this.read<PlayerTally>(userId) ?? newPlayerTally(username);
  }

  /** Everyone who has finished a game, rated or not. */
  players(): GeneralStats['users'] {
    return this.db.all(sql.selectFrom('ratings').select(['username', 'user_id as userId']));
  }

  /** Best first. */
  entries(): LadderEntry[] {
    const query = sql
      .selectFrom('ratings')
      .select(['user_id as _id', 'username', 'rating as ELO', 'games as nbGame', 'sample'])
      .where('games', '>', 0);
    return this.db
      .all(query.orderBy('rating', 'desc').orderBy('username'))
      .map(({ sample, ...entry }) => (sample ? { ...entry, sample: true } : entry));
  }

  private savePlayer(userId: string, tally: PlayerTally): void {
    const { username, rating, ratedGames: games, sample } = tally;
    const row = { user_id: userId, username, rating, games, sample: flag(sample) };
    this.db.run(sql.insertInto('ratings').orReplace().values(row));
    this.write(userId, tally);
  }

  private read<Tally>(owner: string): Tally | undefined {
    const row = this.db.first(sql.selectFrom('tallies').select('tally').where('owner', '=', owner));
    return row && (JSON.parse(row.tally) as Tally);
  }

  private write(owner: string, tally: PlayerTally | GeneralTally): void {
    const row = { owner, tally: JSON.stringify(tally) };
    this.db.run(sql.insertInto('tallies').orReplace().values(row));
  }
}
