import { randomUUID } from 'node:crypto';
import { type Expression, sql as raw, type Updateable } from 'kysely';
import type { User } from '../../src/protocol/rest';
import { type Database, sql } from './database';
import { flag, type Schema } from './schema';

type Row = Omit<Schema['users'], 'turn_mail'>;

export interface NewUser extends Omit<User, '_id' | 'lastVerifyEmail'> {
  passwordHash: string;
}

/** What names and addresses are compared by: no case, outer spaces, composition or hidden marks. */
export function matchKey(text: string): string {
  const visible = text.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  // Going through both cases also folds ẞ, ß and the two Greek sigmas.
  return visible
    .trim()
    .replace(/\s+/g, ' ')
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
    .normalize('NFKC');
}

/** Whether a user's name or address holds the text, in which no character is a wildcard. */
export function holds(column: 'username_key' | 'email_key', text: string): Expression<boolean> {
  return raw`instr(${raw.ref(column)}, ${matchKey(text)}) > 0`;
}

export function newUserId(): string {
  return randomUUID().replaceAll('-', '').slice(0, 24);
}

function toUser(row: Row): User {
  return {
    _id: row.id,
    username: row.username,
    email: row.email,
    verifiedEmail: row.verified === 1,
    lastVerifyEmail:
      row.verify_mail_at === null ? null : new Date(row.verify_mail_at).toISOString(),
    admin: row.admin === 1,
    canPlay7wonders: row.can_play === 1,
    ...(row.language !== null && { language: row.language }),
    ...(row.guest === 1 && { guest: true }),
    ...(row.invited === 1 && { invited: true }),
  };
}

export class UserStore {
  constructor(private readonly db: Database) {}

  /** The account takes the place of the guest `guestId`, if there is one, and so keeps their games. */
  add(user: NewUser, guestId?: string): User {
    const guest = guestId === undefined ? undefined : this.byId(guestId);
    const row: Row = {
      id: guest?.guest ? guest._id : newUserId(),
      username: user.username,
      username_key: matchKey(user.username),
      email: user.email,
      email_key: matchKey(user.email),
      password_hash: user.passwordHash,
      verified: flag(user.verifiedEmail),
      verify_mail_at: null,
      admin: flag(user.admin),
      can_play: flag(user.canPlay7wonders),
      created_at: Date.now(),
      language: user.language ?? null,
      guest: 0,
      invited: flag(guest?.guest),
    };
    if (guest?.guest) this.update(row.id, row);
    else this.db.run(sql.insertInto('users').values(row));
    return toUser(row);
  }

  byId(id: string): User | undefined {
    return this.findBy('id', id);
  }

  /** Undefined for a guest. */
  accountOf(id: string): User | undefined {
    const user = this.byId(id);
    return user?.guest ? undefined : user;
  }

  byEmail(email: string): User | undefined {
    return this.findBy('email_key', matchKey(email));
  }

  byName(username: string): User | undefined {
    return this.findBy('username_key', matchKey(username));
  }

  /** A name holds no @, so a login is never both a name and an address. */
  byLogin(login: string): User | undefined {
    return this.byEmail(login) ?? this.byName(login);
  }

  /** Every account, and no guest. */
  all(): User[] {
    const query = sql.selectFrom('users').selectAll().where('guest', '=', 0);
    return this.db.all(query.orderBy('username_key')).map(toUser);
  }

  adminCount(): number {
    return this.db.all(sql.selectFrom('users').select('id').where('admin', '=', 1)).length;
  }

  /** The latest accounts whose name or address holds `search`: those are the ones to grant. */
  newest(search: string, limit: number): User[] {
    const query = sql
      .selectFrom('users')
      .selectAll()
      .where('guest', '=', 0)
      .where(({ or }) => or([holds('username_key', search), holds('email_key', search)]));
    return this.db.all(query.orderBy(sql.dynamic.ref('rowid'), 'desc').limit(limit)).map(toUser);
  }

  passwordHashOf(id: string): string | undefined {
    return this.db.first(sql.selectFrom('users').select('password_hash').where('id', '=', id))
      ?.password_hash;
  }

  /** Returns whether there is such a user. */
  update(id: string, changes: Updateable<Row>): boolean {
    return this.db.run(sql.updateTable('users').set(changes).where('id', '=', id)) > 0;
  }

  /** Their tokens go with them. */
  remove(id: string): void {
    this.db.run(sql.deleteFrom('users').where('id', '=', id));
  }

  private findBy(column: 'id' | 'email_key' | 'username_key', value: string): User | undefined {
    const row = this.db.first(sql.selectFrom('users').selectAll().where(column, '=', value));
    return row && toUser(row);
  }
}
