import type { User } from '../../src/protocol/rest';
import { type Database, sql } from './database';
import { newUserId } from './users';

const GUESTS = sql.selectFrom('users').select('id').where('guest', '=', 1);

/** Not stored yet: a guest is stored with their seat. */
export function newGuest(username: string): User {
  return {
    _id: newUserId(),
    username,
    email: '',
    verifiedEmail: false,
    lastVerifyEmail: null,
    admin: false,
    canPlay7wonders: false,
    guest: true,
    invited: true,
  };
}

/** The users who are only a name and a token. */
export class GuestStore {
  constructor(private readonly db: Database) {}

  /** One who is there already only changes name. */
  save({ _id: id, username }: User): void {
    // Keys are in lower case, so no login finds this one, and two tables may each have a Marie.
    const key = `GUEST ${id}`;
    const row = {
      id,
      username,
      username_key: key,
      email: '',
      email_key: key,
      password_hash: '',
      verified: 0,
      verify_mail_at: null,
      admin: 0,
      can_play: 0,
      created_at: Date.now(),
      language: null,
      guest: 1,
      invited: 1,
    } as const;
    this.db.run(
      sql
        .insertInto('users')
        .values(row)
        .onConflict((conflict) => conflict.column('id').doUpdateSet({ username })),
    );
  }

  /** Those who have neither a seat nor a finished game. */
  idle(): string[] {
    const query = GUESTS.where('id', 'not in', sql.selectFrom('seats').select('user_id')).where(
      'id',
      'not in',
      sql.selectFrom('scores').select('user_id'),
    );
    return this.db.all(query).map(({ id }) => id);
  }

  /** Those who can never sign in again. */
  lockedOut(): string[] {
    const signedIn = sql
      .selectFrom('tokens')
      .select('user_id')
      .where('expires_at', '>', Date.now());
    return this.db.all(GUESTS.where('id', 'not in', signedIn)).map(({ id }) => id);
  }
}
