import { type Database, sql } from './database';
import { hashToken, newToken, TOKEN_LIFETIMES_MS } from './tokens';

export interface Guest {
  name: string;
  password: string;
}

/** A token is bound to its guest's password, so that a new password signs the guest out. */
const hashOf = (hunt: string, { name, password }: Guest, token: string): string =>
  hashToken(JSON.stringify([hunt, name, password, token]));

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
