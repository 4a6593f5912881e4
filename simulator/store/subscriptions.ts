import type { Subscription } from '../../src/protocol/notices';
import { type Database, sql } from './database';
import { hashToken } from './tokens';

export const SUBSCRIPTIONS_PER_ACCOUNT = 8;

/** The devices that take Web Push. Revoking a session removes its own: see `TokenStore`. */
export class SubscriptionStore {
  constructor(private readonly db: Database) {}

  /** Takes it from whoever had it. Past the cap, the one that was confirmed longest ago goes. */
  save(userId: string, token: string, { endpoint, keys, language }: Subscription): void {
    const row = { endpoint, ...keys, language, user_id: userId, session: hashToken(token) };
    const newest = sql
      .selectFrom('subscriptions')
      .select('id')
      .where('user_id', '=', userId)
      .orderBy('id', 'desc')
      .limit(SUBSCRIPTIONS_PER_ACCOUNT);
    this.db.transaction(() => {
      this.db.run(sql.insertInto('subscriptions').orReplace().values(row));
      this.db.run(
        sql.deleteFrom('subscriptions').where('user_id', '=', userId).where('id', 'not in', newest),
      );
    });
  }

  of(userId: string): Subscription[] {
    const query = sql.selectFrom('subscriptions').selectAll().where('user_id', '=', userId);
    return this.db.all(query.orderBy('id')).map(({ endpoint, p256dh, auth, language }) => ({
      endpoint,
      keys: { p256dh, auth },
      language: language ?? undefined,
    }));
  }

  remove(userId: string, endpoint: string): void {
    this.db.run(
      sql
        .deleteFrom('subscriptions')
        .where('user_id', '=', userId)
        .where('endpoint', '=', endpoint),
    );
  }
}
