import type { GameKey } from '../../src/protocol/games';
import type { TableOptions } from '../../src/protocol/options';
import { isPerson, type Member } from '../engine/members';
import type { PlayerIdentity } from '../engine/state';
import { type Database, sql } from './database';
import type { Schema, TableKind, TableStatus } from './schema';
import { parseOrNothing } from './storedMatches';

/** Where a replay stands. */
export interface Playhead {
  step: number;
  /** Which recorded viewer each joiner plays. */
  viewers: Record<string, number>;
  /** The steps at which a joiner chose another move than the recorded one. */
  detours: number[];
}

/** Something that befell a table rather than its game, to be shown in the journal. */
export interface TableEvent {
  /** The id of the journal's last entry at the time. */
  after: number;
  kind: Exclude<Member['control'], 'bot'> | 'rewound';
  /** Whose seat changed hands. */
  userId?: string;
}

export interface TableRecord {
  id: string;
  gamekey: GameKey;
  kind: TableKind;
  status: TableStatus;
  createdAt: number;
  startedAt?: number;
  endedAt?: number;
  seats: number;
  seed: string;
  /** Null for a replay opened by a command. */
  host: PlayerIdentity | null;
  /** A television hosts it: the host has no seat, and any player may start. */
  monitor?: boolean;
  /** In no list, and open only to its members and to those who bring its invitation. */
  private?: boolean;
  /** One that is left out has its default. */
  options?: TableOptions;
  /** In seat order once a live game has started. */
  members: Member[];
  playhead?: Playhead;
  /** Oldest first. */
  events?: TableEvent[];
  /** The row cannot be read: `seats`, `host` and `members` are empty. */
  isDamaged?: boolean;
}

type Details = Omit<TableRecord, 'id' | 'gamekey' | 'kind' | 'status' | 'createdAt'>;

function readDetails(json: string): Details {
  const details = parseOrNothing(json) as Details | undefined;
  if (Array.isArray(details?.members)) return details;
  // One such row must not take the lobby down with it.
  return { seats: 0, seed: '', host: null, members: [], isDamaged: true };
}

const ACTIVE: TableStatus[] = ['open', 'playing'];

export function isActive({ status }: Pick<TableRecord, 'status'>): boolean {
  return ACTIVE.includes(status);
}

function toRecord({
  details,
  host_id,
  kind,
  created_at: createdAt,
  ...row
}: Schema['tables']): TableRecord {
  return { ...row, kind: kind as TableKind, createdAt, ...readDetails(details) };
}

const REAL_TABLES = sql.selectFrom('tables').selectAll().where('kind', '!=', 'sample');

export class TableStore {
  constructor(private readonly db: Database) {}

  save({ id, gamekey, kind, status, createdAt, ...rest }: TableRecord): void {
    const changing = { status, host_id: rest.host?.userId ?? null, details: JSON.stringify(rest) };
    const seats = rest.members
      .filter((member) => isActive({ status }) && isPerson(member))
      .map(({ userId }) => ({ user_id: userId, table_id: id }));
    this.db.transaction(() => {
      this.db.run(
        sql
          .insertInto('tables')
          .values({ id, gamekey, kind, created_at: createdAt, ...changing })
          .onConflict((conflict) => conflict.column('id').doUpdateSet(changing)),
      );
      this.db.run(sql.deleteFrom('seats').where('table_id', '=', id));
      if (seats.length > 0) this.db.run(sql.insertInto('seats').values(seats));
    });
  }

  /** Frees its players, and leaves every other byte of it as it is. */
  markUnreadable(id: string): void {
    this.db.run(sql.updateTable('tables').set({ status: 'unreadable' }).where('id', '=', id));
  }

  /** Returns whether the user had a seat there. */
  forgetSeat(id: string, userId: string): boolean {
    const query = sql.deleteFrom('seats').where('table_id', '=', id).where('user_id', '=', userId);
    return this.db.run(query) > 0;
  }

  addSample(id: string, gamekey: GameKey, createdAt: number): void {
    const row = { id, gamekey, created_at: createdAt, host_id: null, details: '{}' };
    this.db.run(sql.insertInto('tables').values({ ...row, kind: 'sample', status: 'finished' }));
  }

  find(id: string): TableRecord | undefined {
    const row = this.db.first(REAL_TABLES.where('id', '=', id));
    return row && toRecord(row);
  }

  /** The table a user is at: a live one before a replay, then the newest. */
  currentOf(userId: string): TableRecord | undefined {
    return this.seatedAt(userId, ACTIVE);
  }

  lostOf(userId: string): TableRecord | undefined {
    return this.seatedAt(userId, ['unreadable']);
  }

  newest(status: TableStatus, limit: number): TableRecord[] {
    const query = REAL_TABLES.where('status', '=', status);
    return this.db.all(query.orderBy('created_at', 'desc').limit(limit)).map(toRecord);
  }

  /** The open or playing table whose id starts with `code`. */
  byCode(code: string): TableRecord | undefined {
    const row = this.db.first(
      sql
        .selectFrom('tables')
        .selectAll()
        .where('id', '>=', code)
        .where('id', '<', `${code}~`)
        .where('status', 'in', ACTIVE),
    );
    return row && toRecord(row);
  }

  /** The tables that a user hosts, oldest first: by default, those that have not started. */
  openedBy(userId: string, statuses: TableStatus[] = ['open']): TableRecord[] {
    const query = sql
      .selectFrom('tables')
      .selectAll()
      .where('status', 'in', statuses)
      .where('host_id', '=', userId);
    return this.db.all(query.orderBy('created_at')).map(toRecord);
  }

  idsOf(status: TableStatus): string[] {
    const query = sql.selectFrom('tables').select('id').where('status', '=', status);
    return this.db.all(query).map((row) => row.id);
  }

  /** Forgets the replays that a command opened, and that nobody is at. */
  deleteEmptyReplays(): void {
    this.db.run(
      sql
        .deleteFrom('tables')
        .where('status', '=', 'open')
        .where('kind', '=', 'replay')
        .where('id', 'not in', sql.selectFrom('seats').select('table_id')),
    );
  }

  private seatedAt(userId: string, statuses: TableStatus[]): TableRecord | undefined {
    const row = this.db.first(
      sql
        .selectFrom('seats')
        .innerJoin('tables', 'tables.id', 'seats.table_id')
        .selectAll('tables')
        .where('user_id', '=', userId)
        .where('status', 'in', statuses)
        .orderBy('kind')
        .orderBy('created_at', 'desc')
        .limit(1),
    );
    return row && toRecord(row);
  }
}
