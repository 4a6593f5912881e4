import { type Database, sql } from './database';
import { hashToken, newToken, TOKEN_LIFETIMES_MS } from './tokens';

export interface Guest {
  name: string;
  password: string;
}

/** A token is bound to its guest's password, so that a new password signs the guest out. */
const hashOf = (hunt: string, { name, password }: Guest, token: string): string =>
  hashToken(JSON.stringify([hunt, name, password, token]));

const PLAYERS = sql.selectFrom('hunt_players').select(['hunt', 'guest']);

export class HuntStore {
  constructor(private readonly db: Database) {}

  issueToken(hunt: string, guest: Guest): string {
    const token = newToken();
    const expiresAt = Date.now() + TOKEN_LIFETIMES_MS.session;
    this.db.run(sql.deleteFrom('hunt_tokens').where('expires_at', '<=', Date.now()));
    this.db.run(
      sql
        .insertInto('hunt_tokens')
        .values({ hash: hashOf(hunt, guest, token), expires_at: expiresAt }),
    );
    return token;
  }

  isToken(hunt: string, guest: Guest, token: string): boolean {
    const query = sql
      .selectFrom('hunt_tokens')
      .select('hash')
      .where('hash', '=', hashOf(hunt, guest, token))
      .where('expires_at', '>', Date.now());
    return this.db.first(query) !== undefined;
  }

  /** Notes that an account has signed in as this guest, whose progress is then among its data. */
  addPlayer(userId: string, hunt: string, guest: string): void {
    this.db.run(sql.insertInto('hunt_players').orIgnore().values({ user_id: userId, hunt, guest }));
  }

  playedBy(userId: string): { hunt: string; guest: string }[] {
    return this.db.all(PLAYERS.where('user_id', '=', userId));
  }

  /** Progress that another account shares is theirs too, and stays. */
  forgetPlayer(userId: string): void {
    for (const { hunt, guest } of this.playedBy(userId)) {
      const players = this.db.all(PLAYERS.where('hunt', '=', hunt).where('guest', '=', guest));
      const finds = sql
        .deleteFrom('hunt_finds')
        .where('hunt', '=', hunt)
        .where('guest', '=', guest);
      if (players.length === 1) this.db.run(finds);
    }
  }

  /** A find counts once. */
  add(hunt: string, guest: string, find: string): void {
    this.db.run(
      sql
        .insertInto('hunt_finds')
        .values({ hunt, guest, find })
        .onConflict((conflict) => conflict.doNothing()),
    );
  }

  /** Oldest first. */
  finds(hunt: string, guest: string): { number: number; find: string }[] {
    return this.db.all(
      sql
        .selectFrom('hunt_finds')
        .select(['number', 'find'])
        .where('hunt', '=', hunt)
        .where('guest', '=', guest)
        .orderBy('number'),
    );
  }
}
