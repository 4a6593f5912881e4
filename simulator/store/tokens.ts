import { createHash, randomBytes } from 'node:crypto';
import { type Database, sql } from './database';
import type { TokenPurpose } from './schema';

const HOUR_MS = 3_600_000;

export const TOKEN_LIFETIMES_MS: Record<TokenPurpose, number> = {
  session: 30 * 24 * HOUR_MS,
  verify: 48 * HOUR_MS,
  email: 48 * HOUR_MS,
  reset: HOUR_MS,
  transfer: HOUR_MS / 6,
  retry: HOUR_MS / 6,
};

export function newToken(): string {
  return randomBytes(32).toString('base64url');
}

/** A token is random, so a fast hash is enough to make a stolen database useless. */
export function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}

export class TokenStore {
  constructor(private readonly db: Database) {}

  issue(userId: string, purpose: TokenPurpose, token = newToken()): string {
    const now = Date.now();
    const times = { created_at: now, expires_at: now + TOKEN_LIFETIMES_MS[purpose] };
    this.db.run(sql.deleteFrom('tokens').where('expires_at', '<=', now));
    this.db.run(
      sql
        .insertInto('tokens')
        .values({ hash: hashToken(token), user_id: userId, purpose, ...times }),
    );
    return token;
  }

  find(token: string, purpose: TokenPurpose): { userId: string; expiresAt: number } | undefined {
    return this.db.first(
      sql
        .selectFrom('tokens')
        .select(['user_id as userId', 'expires_at as expiresAt'])
        .where('hash', '=', hashToken(token))
        .where('purpose', '=', purpose)
        .where('expires_at', '>', Date.now()),
    );
  }

  /** Gives a user's sessions their whole lifetime again. */
  prolongSessions(userId: string): void {
    this.db.run(
      sql
        .updateTable('tokens')
        .set({ expires_at: Date.now() + TOKEN_LIFETIMES_MS.session })
        .where('user_id', '=', userId)
        .where('purpose', '=', 'session')
        .where('expires_at', '>', Date.now()),
    );
  }

  /** A device that is signed out gets no more notices. One whose session only expired still does. */
  revoke(token: string): void {
    const hash = hashToken(token);
    this.db.transaction(() => {
      this.db.run(sql.deleteFrom('tokens').where('hash', '=', hash));
      this.db.run(sql.deleteFrom('subscriptions').where('session', '=', hash));
    });
  }

  revokeAll(userId: string, purpose: TokenPurpose): void {
    this.db.transaction(() => {
      this.db.run(
        sql.deleteFrom('tokens').where('user_id', '=', userId).where('purpose', '=', purpose),
      );
      if (purpose === 'session')
        this.db.run(sql.deleteFrom('subscriptions').where('user_id', '=', userId));
    });
  }
}
