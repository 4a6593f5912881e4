import type { GameKey } from '../../src/protocol/games';
import type { GeneralStats, LadderAnswer, LadderEntry } from '../../src/protocol/statistics';
import type { PlayerIdentity } from '../engine/state';
import { type Database, sql } from './database';
import { flag } from './schema';
import { holds } from './users';

/** The general tally's key, among user ids. */
const EVERYONE = '*';

/** Where a player stands in one game's ladder. */
export interface Rating {
  rating: number;
  /** The rated ones. */
  games: number;
  sample: boolean;
}

const READ_RATING = sql.selectFrom('ratings').select(['rating', 'games', 'sample']);
const RATED = sql.selectFrom('ratings').where('games', '>', 0);
const READ_ENTRIES = RATED.select([
  'user_id as _id',
  'username',
  'rating as ELO',
  'games as nbGame',
  'sample',
]);
/** As SQLite says it. */
const NO_LIMIT = -1;

function toEntry({
  sample,
  ...entry
}: Omit<LadderEntry, 'sample'> & { sample: number }): LadderEntry {
  return sample ? { ...entry, sample: true } : entry;
}

/** Each game's ratings, and Terraforming's running sums. Reading them never goes through the games. */
export class LadderStore {
  constructor(private readonly db: Database) {}

  general<Tally>(): Tally | undefined {
    return this.read(EVERYONE);
  }

  player<Tally>(userId: string): Tally | undefined {
    return this.read(userId);
  }

  /** Everyone who has finished a game, rated or not. */
  players(gamekey: GameKey): GeneralStats['users'] {
    const query = sql.selectFrom('ratings').select(['username', 'user_id as userId']);
    return this.db.all(query.where('gamekey', '=', gamekey).orderBy(sql.dynamic.ref('rowid')));
  }

  /** The first of those players whose name holds `search`, by name. */
  playersNamed(gamekey: GameKey, search: string, limit: number): GeneralStats['users'] {
    // A cross join makes SQLite go through the names in order, and stop at the limit.
    const query = sql
      .selectFrom('users')
      .crossJoin('ratings')
      .select(['ratings.username', 'user_id as userId'])
      .whereRef('user_id', '=', 'id')
      .where('gamekey', '=', gamekey)
      .where(holds('username_key', search));
    return this.db.all(query.orderBy('username_key').limit(limit));
  }

  ratingOf(gamekey: GameKey, userId: string): Rating | undefined {
    const row = this.db.first(
      READ_RATING.where('gamekey', '=', gamekey).where('user_id', '=', userId),
    );
    return row && { ...row, sample: row.sample === 1 };
  }

  /** Best first. */
  entries(gamekey: GameKey, limit = NO_LIMIT): LadderEntry[] {
    const query = READ_ENTRIES.where('gamekey', '=', gamekey);
    return this.db
      .all(query.orderBy('rating', 'desc').orderBy('username').limit(limit))
      .map(toEntry);
  }

  /** A player's line. Equal ratings share a position. */
  placeOf(gamekey: GameKey, userId: string): LadderAnswer['own'] {
    const row = this.db.first(
      READ_ENTRIES.where('gamekey', '=', gamekey).where('user_id', '=', userId),
    );
    if (!row) return undefined;
    const better = RATED.select((ratings) => ratings.fn.countAll<number>().as('count'))
      .where('gamekey', '=', gamekey)
      .where('rating', '>', row.ELO);
    return { ...toEntry(row), position: 1 + (this.db.first(better)?.count ?? 0) };
  }

  saveGeneral(tally: object): void {
    this.write(EVERYONE, tally);
  }

  savePlayer(userId: string, tally: object): void {
    this.write(userId, tally);
  }

  saveRating(gamekey: GameKey, { userId, username }: PlayerIdentity, held: Rating): void {
    const row = { gamekey, user_id: userId, username, ...held, sample: flag(held.sample) };
    this.db.run(sql.insertInto('ratings').orReplace().values(row));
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
