import { type Database, sql } from './database';
import { TOKEN_LIFETIMES_MS } from './tokens';

/** The address that each user has asked for, and not confirmed yet. */
export class EmailChangeStore {
  constructor(private readonly db: Database) {}

  pendingOf(userId: string): string | undefined {
    const query = sql.selectFrom('email_changes').select('email').where('user_id', '=', userId);
    return this.db.first(query.where('expires_at', '>', Date.now()))?.email;
  }

  save(userId: string, email: string): void {
    const row = { user_id: userId, email, expires_at: Date.now() + TOKEN_LIFETIMES_MS.email };
    this.db.run(sql.deleteFrom('email_changes').where('expires_at', '<=', Date.now()));
    this.db.run(sql.insertInto('email_changes').orReplace().values(row));
  }

  remove(userId: string): void {
    this.db.run(sql.deleteFrom('email_changes').where('user_id', '=', userId));
  }
}
