import type { Device, ListedSession } from '../../src/protocol/account';
import { type Database, sql } from './database';
import { hashToken } from './tokens';

/** A session's last use is written no more often than this. */
export const USE_PRECISION_MS = 5 * 60_000;

const idOfHash = (hash: string): string => hashToken(hash).slice(0, 16);

export const sessionIdOf = (token: string): string => idOfHash(hashToken(token));

const SESSIONS = sql.selectFrom('tokens').selectAll().where('purpose', '=', 'session');

/** The tokens that sign people in, as their owners see them. */
export class SessionStore {
  constructor(private readonly db: Database) {}

  of(userId: string): Omit<ListedSession, 'isCurrent'>[] {
    const query = SESSIONS.where('user_id', '=', userId).where('expires_at', '>', Date.now());
    return this.db.all(query).map((row) => ({
      id: idOfHash(row.hash),
      browser: row.browser ?? undefined,
      system: row.system ?? undefined,
      signedInAt: row.created_at ?? undefined,
      usedAt: row.used_at ?? row.created_at ?? undefined,
      expiresAt: row.expires_at,
    }));
  }

  /**
   * The device is that of the first call, so that a stolen token cannot relabel its session. A use
   * that names no device only follows one that did.
   */
  noteUse(token: string, device?: Device): void {
    const [hash, now] = [hashToken(token), Date.now()];
    const usedAt = this.db.first(SESSIONS.where('hash', '=', hash))?.used_at;
    if (usedAt === undefined || (usedAt === null ? !device : now - usedAt < USE_PRECISION_MS))
      return;
    const changes = { used_at: now, ...(usedAt === null && device) };
    this.db.run(sql.updateTable('tokens').set(changes).where('hash', '=', hash));
  }

  /** Returns whether the user had such a session. Its device gets no more notices. */
  end(userId: string, id: string): boolean {
    const rows = this.db.all(SESSIONS.where('user_id', '=', userId));
    const hash = rows.find((row) => idOfHash(row.hash) === id)?.hash;
    if (hash === undefined) return false;
    this.db.transaction(() => {
      this.db.run(sql.deleteFrom('tokens').where('hash', '=', hash));
      this.db.run(sql.deleteFrom('subscriptions').where('session', '=', hash));
    });
    return true;
  }

  /** With whatever would open a guest a new one. */
  endOthers(userId: string, keptToken: string): void {
    const kept = hashToken(keptToken);
    const tokens = sql.deleteFrom('tokens').where('user_id', '=', userId).where('hash', '!=', kept);
    const devices = sql.deleteFrom('subscriptions').where('user_id', '=', userId);
    this.db.transaction(() => {
      this.db.run(tokens.where('purpose', 'in', ['session', 'transfer', 'retry']));
      this.db.run(devices.where('session', '!=', kept));
    });
  }
}
