import type { GameKey } from '../../src/protocol/games';
import type { PlayerIdentity } from '../games/kit/rules';
import type { Member } from '../tables/seating';
import { type Database, sql } from './database';
import type { Schema, TableKind, TableStatus } from './schema';

/** Where a replay stands. */
export interface Playhead {
  step: number;
  /** Which recorded viewer each joiner plays. */
  viewers: Record<string, number>;
  /** The steps at which a joiner chose another move than the recorded one. */
  detours: number[];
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
  /** In seat order once a live game has started. */
  members: Member[];
  playhead?: Playhead;
}

type Details = Omit<TableRecord, 'id' | 'gamekey' | 'kind' | 'status' | 'createdAt'>;

function toRecord({
  details,
  host_id,
  kind,
  created_at: createdAt,
  ...row
}: Schema['tables']): TableRecord {
  return { ...row, kind: kind as TableKind, createdAt, ...(JSON.parse(details) as Details) };
}

const REAL_TABLES = sql.selectFrom('tables').selectAll().where('kind', '!=', 'sample');

export class TableStore {
  constructor(private readonly db: Database) {}

  save({ id, gamekey, kind, status, createdAt, ...rest }: TableRecord): void {
    const changing = { status, host_id: rest.host?.userId ?? null, details: JSON.stringify(rest) };
    const isActive = status === 'open' || status === 'playing';
    const seats = rest.members
      .filter(({ control }) => isActive && control !== 'bot' && control !== 'left')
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
    const row = this.db.first(
      sql
        .selectFrom('seats')
        .innerJoin('tables', 'tables.id', 'seats.table_id')
        .selectAll('tables')
        .where('user_id', '=', userId)
        .orderBy('kind')
        .orderBy('created_at', 'desc')
        .limit(1),
    );
    return row && toRecord(row);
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
        .where('status', 'not in', ['finished', 'abandoned']),
    );
    return row && toRecord(row);
  }

  /** The tables that a user has opened and that have not started, oldest first. */
  openedBy(userId: string): TableRecord[] {
    const query = sql
      .selectFrom('tables')
      .selectAll()
      .where('status', '=', 'open')
      .where('host_id', '=', userId);
    return this.db.all(query.orderBy('created_at')).map(toRecord);
  }

  playingIds(): string[] {
    const query = sql.selectFrom('tables').select('id').where('status', '=', 'playing');
    return this.db.all(query).map((row) => row.id);
  }

  /** Forgets open tables that nobody is at, which would otherwise pile up in the lobby. */
  deleteEmpty(kind: TableKind, createdBefore: number): void {
    this.db.run(
      sql
        .deleteFrom('tables')
        .where('status', '=', 'open')
        .where('kind', '=', kind)
        .where('created_at', '<', createdBefore)
        .where('id', 'not in', sql.selectFrom('seats').select('table_id')),
    );
  }
}
