import { type Database, sql } from './database';
import { flag, type NoticeReason, type NoticeStatus } from './schema';

/** What one person is to be told of one table. */
export interface Notice {
  tableId: string;
  userId: string;
  reason: NoticeReason;
  /** How many moves their seat had made. */
  turn: number;
}

export interface StoredNotice extends Notice {
  calledAt: number;
  status: NoticeStatus;
}

export interface NoticeKeys {
  /** The VAPID pair, which browsers' subscriptions are bound to. */
  publicKey: string;
  privateKey: string;
  /** Signs the links that stop mail. */
  linkSecret: string;
}

const NOTICES = sql
  .selectFrom('notices')
  .select([
    'table_id as tableId',
    'user_id as userId',
    'reason',
    'turn',
    'called_at as calledAt',
    'status',
  ]);

const rowOf = ({ tableId, userId, reason, turn }: Notice) =>
  ({ table_id: tableId, user_id: userId, reason, turn }) as const;

/** The latest notice of each seat, so that a restart neither loses nor repeats it. */
export class NoticeStore {
  constructor(private readonly db: Database) {}

  latest(tableId: string, userId: string): StoredNotice | undefined {
    return this.db.first(NOTICES.where('table_id', '=', tableId).where('user_id', '=', userId));
  }

  ofUser(userId: string): StoredNotice[] {
    return this.db.all(NOTICES.where('user_id', '=', userId));
  }

  unsettled(): StoredNotice[] {
    return this.db.all(NOTICES.where('status', '!=', 'told'));
  }

  owe(notice: Notice, calledAt: number): void {
    const row = { ...rowOf(notice), called_at: calledAt, status: 'owed' } as const;
    this.db.run(sql.insertInto('notices').orReplace().values(row));
  }

  /** Like `forget`, it leaves alone a later notice of the same seat. */
  mark(notice: Notice, status: NoticeStatus): void {
    const query = sql.updateTable('notices').set({ status });
    this.db.run(query.where((row) => row.and(rowOf(notice))));
  }

  forget(notice: Notice): void {
    this.db.run(sql.deleteFrom('notices').where((row) => row.and(rowOf(notice))));
  }

  /** No call comes from a table that has ended. */
  forgetEndedTables(): void {
    const active = sql.selectFrom('tables').select('id').where('status', 'in', ['open', 'playing']);
    const ended = NOTICES.where('status', '=', 'told').where('table_id', 'not in', active);
    for (const notice of this.db.all(ended)) this.forget(notice);
  }

  wantsMail(userId: string): boolean {
    const query = sql.selectFrom('users').select('turn_mail').where('id', '=', userId);
    return this.db.first(query)?.turn_mail === 1;
  }

  /** Returns whether there is such a user. */
  chooseMail(userId: string, isWanted: boolean): boolean {
    const query = sql.updateTable('users').set({ turn_mail: flag(isWanted) });
    return this.db.run(query.where('id', '=', userId)) > 0;
  }

  /** Those that are stored, or else new ones, which are then kept. */
  keys(make: () => NoticeKeys): NoticeKeys {
    const query = sql.selectFrom('facts').select('value').where('name', '=', 'noticeKeys');
    const kept = this.db.first(query);
    if (kept) return JSON.parse(kept.value) as NoticeKeys;
    const keys = make();
    this.db.run(
      sql.insertInto('facts').values({ name: 'noticeKeys', value: JSON.stringify(keys) }),
    );
    return keys;
  }
}
