import type { GeneralStats, LadderEntry } from '../../src/protocol/statistics';
import { type Database, sql } from './database';
import { flag } from './schema';

/** The general tally's key, among user ids. */
const EVERYONE = '*';

/** What the ladder lists of a player. The rest of a tally is kept as it comes. */
export interface Rated {
  username: string;
  rating: number;
  ratedGames: number;
  sample: boolean;
}

/** Ratings and running sums. Reading them never goes through the games. */
export class LadderStore {
  constructor(private readonly db: Database) {}

  general<Tally>(): Tally | undefined {
    return this.read(EVERYONE);
  }

  player<Tally extends Rated>(userId: string): Tally | undefined {
    return this.read(userId);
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

  saveGeneral(tally: object): void {
    this.write(EVERYONE, tally);
  }

  savePlayer(userId: string, tally: Rated): void {
    const { username, rating, ratedGames: games, sample } = tally;
    const row = { user_id: userId, username, rating, games, sample: flag(sample) };
    this.db.run(sql.insertInto('ratings').orReplace().values(row));
    this.write(userId, tally);
  }

  private read<Tally>(owner: string): Tally | undefined {
    const row = this.db.first(sql.selectFrom('tallies').select('tally').where('owner', '=', owner));
    return row && (JSON.parse(row.tally) as Tally);
  }

  private write(owner: string, tally: object): void {
    const row = { owner, tally: JSON.stringify(tally) };
    this.db.run(sql.insertInto('tallies').orReplace().values(row));
  }
}
