import type { SelectQueryBuilder } from 'kysely';
import type { BotLevel } from '../../src/protocol/bots';
import type { GameKey } from '../../src/protocol/games';
import type { TableOptions } from '../../src/protocol/options';
import type { Tempo } from '../../src/protocol/pace';
import { CODE_LENGTH } from '../../src/protocol/socket';
import { isPerson, type Member } from '../engine/members';
import type { PlayerIdentity } from '../engine/state';
import { type Database, sql } from './database';
import { flag, type Schema, type TableKind, type TableStatus } from './schema';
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
  kind: Exclude<Member['control'], 'bot'> | 'rewound' | 'timeout';
  /** Whose seat changed hands, or whose time ran out. */
  userId?: string;
}

export interface TableRecord extends Tempo {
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
  /** Who opened it, or the game that it is a rematch of. They host whenever they are seated and there. */
  founderId?: string;
  /** A television hosts it: the host has no seat, and any player may start. */
  monitor?: boolean;
  /** In no list, and open only to its members and to those who bring its invitation. */
  private?: boolean;
  /** The invitation that holds. A replay that a command opened has none. */
  invite?: string;
  /** A player has sent the invitation to someone. */
  isShared?: boolean;
  /** Whom the host has sent away, with the invitation that they knew. */
  removed?: Record<string, string>;
  rematchId?: string;
  rematchOf?: string;
  /** One that is left out has its default. */
  options?: TableOptions;
  /** In seat order once a live game has started. */
  members: Member[];
  /** The levels of the bots that are still to be seated, in turn. */
  bots?: BotLevel[];
  /** A hint was given in a game that would otherwise have counted. */
  isHinted?: boolean;
  closedByAdmin?: boolean;
  playhead?: Playhead;
  /** Oldest first. */
  events?: TableEvent[];
  /** Under a turn limit: the undos that a seat has made in a row, and the round of the first. */
  undos?: { seat: number; count: number; round: number };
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
  private: isPrivate,
  slow,
  ...row
}: Schema['tables']): TableRecord {
  return {
    ...row,
    kind: kind as TableKind,
    createdAt,
    ...(isPrivate === 1 && { private: true }),
    ...(slow === 1 && { pace: 'slow' }),
    ...readDetails(details),
  };
}

const REAL_TABLES = sql.selectFrom('tables').selectAll().where('kind', '!=', 'sample');
const GAMES_SEARCHED_FOR_REMATCHES = 50;

const IDS = sql.selectFrom('tables').select('id');

function seatedAt(
  userId: string,
  statuses: TableStatus[],
): SelectQueryBuilder<Schema, 'seats' | 'tables', Schema['tables']> {
  // A cross join makes SQLite start from the user's few seats, not from every table of a status.
  return sql
    .selectFrom('seats')
    .crossJoin('tables')
    .selectAll('tables')
    .whereRef('tables.id', '=', 'seats.table_id')
    .where('user_id', '=', userId)
    .where('status', 'in', statuses)
    .orderBy('kind')
    .orderBy('created_at', 'desc');
}

export class TableStore {
  constructor(private readonly db: Database) {}

  save({ id, gamekey, kind, status, createdAt, ...rest }: TableRecord): void {
    const changing = {
      status,
      host_id: rest.host?.userId ?? null,
      private: flag(rest.private),
      slow: flag(rest.pace === 'slow'),
      details: JSON.stringify(rest),
    };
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
      if (rest.invite)
        this.db.run(
          sql.insertInto('invitations').orIgnore().values({ invite: rest.invite, table_id: id }),
        );
    });
  }

  /** Frees its players, and leaves every other byte of it as it is. */
  markUnreadable(id: string): void {
    this.db.transaction(() => {
      this.db.run(sql.updateTable('tables').set({ status: 'unreadable' }).where('id', '=', id));
      this.db.run(sql.deleteFrom('turns').where('table_id', '=', id));
    });
  }

  /** At a table that has closed, for those who have yet to learn of it: see `lostOf`. */
  keepSeats(id: string, userIds: string[]): void {
    const seats = userIds.map((userId) => ({ user_id: userId, table_id: id }));
    if (seats.length > 0) this.db.run(sql.insertInto('seats').values(seats));
  }

  /** Returns whether the user had a seat there. */
  forgetSeat(id: string, userId: string): boolean {
    const query = sql.deleteFrom('seats').where('table_id', '=', id).where('user_id', '=', userId);
    return this.db.run(query) > 0;
  }

  addSample(id: string, gamekey: GameKey, createdAt: number): void {
    const row = {
      id,
      gamekey,
      created_at: createdAt,
      host_id: null,
      private: flag(false),
      slow: flag(false),
      details: '{}',
    };
    this.db.run(sql.insertInto('tables').values({ ...row, kind: 'sample', status: 'finished' }));
  }

  find(id: string): TableRecord | undefined {
    const row = this.db.first(REAL_TABLES.where('id', '=', id));
    return row && toRecord(row);
  }

  /** The table that follows this one, unless everyone has left it. */
  rematchOf({ rematchId }: TableRecord): TableRecord | undefined {
    const next = rematchId === undefined ? undefined : this.find(rematchId);
    return next?.status === 'abandoned' ? undefined : next;
  }

  /** The table a user is at now, which is never a slow one: a live one before a replay, then the newest. */
  currentOf(userId: string): TableRecord | undefined {
    const row = this.db.first(seatedAt(userId, ACTIVE).where('slow', '=', 0).limit(1));
    return row && toRecord(row);
  }

  /** Every table, open or under way, at which a user has a seat. */
  activeOf(userId: string): TableRecord[] {
    return this.db.all(seatedAt(userId, ACTIVE)).map(toRecord);
  }

  /** The open rematches of a user's latest slow games, at which their seat is being kept. */
  expecting(userId: string): TableRecord[] {
    const played = sql
      .selectFrom('scores')
      .crossJoin('tables')
      .selectAll('tables')
      .whereRef('tables.id', '=', 'scores.table_id')
      .where('user_id', '=', userId)
      .orderBy('ended_at', 'desc')
      .limit(GAMES_SEARCHED_FOR_REMATCHES);
    return this.db
      .all(played)
      .flatMap((row) => (row.slow === 1 && this.rematchOf(toRecord(row))) || [])
      .filter(
        ({ status, members }) =>
          status === 'open' &&
          members.some((member) => member.userId === userId && member.isExpected),
      );
  }

  lostOf(userId: string): TableRecord | undefined {
    const row = this.db.first(seatedAt(userId, ['unreadable', 'abandoned']).limit(1));
    return row && toRecord(row);
  }

  /** The tables whose record holds a user's id, whatever became of them, oldest first. It reads them all. */
  naming(userId: string): TableRecord[] {
    const query = REAL_TABLES.where('details', 'like', `%"${userId}"%`);
    return this.db.all(query.orderBy('created_at')).map(toRecord);
  }

  activeCount(): number {
    return this.db.all(IDS.where('status', 'in', ACTIVE)).length;
  }

  /** Private ones too, oldest first. */
  active(offset: number, limit: number): TableRecord[] {
    const query = REAL_TABLES.where('status', 'in', ACTIVE).orderBy('created_at').orderBy('id');
    return this.db.all(query.limit(limit).offset(offset)).map(toRecord);
  }

  /** Public tables only. Slow ones come last, so that they never crowd out those of the moment. */
  newest(status: TableStatus, limit: number): TableRecord[] {
    const query = REAL_TABLES.where('status', '=', status)
      .where('private', '=', 0)
      .orderBy('created_at', 'desc');
    const live = this.db.all(query.where('slow', '=', 0).limit(limit));
    const slow = this.db.all(query.where('slow', '=', 1).limit(limit - live.length));
    return [...live, ...slow].map(toRecord);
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

  /** The table that has or had this invitation. For a short code, one that is active comes first. */
  byInvite(inviteOrCode: string): { invite: string; table: TableRecord } | undefined {
    const last = inviteOrCode.length === CODE_LENGTH ? `${inviteOrCode}~` : inviteOrCode;
    const query = sql
      .selectFrom('invitations')
      .selectAll()
      .where('invite', '>=', inviteOrCode)
      .where('invite', '<=', last);
    const found = this.db.all(query).flatMap(({ invite, table_id: id }) => {
      const table = this.find(id);
      return table ? [{ invite, table }] : [];
    });
    return found.find(({ table }) => isActive(table)) ?? found[0];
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

  liveIdsOf(status: TableStatus): string[] {
    return this.db.all(IDS.where('slow', '=', 0).where('status', '=', status)).map(({ id }) => id);
  }

  /** The games that have a table to start or to finish. */
  gamesUnderWay(): string[] {
    const query = sql.selectFrom('tables').select('gamekey').distinct().where('kind', '=', 'live');
    return this.db
      .all(query.where('status', 'in', ['open', 'playing']))
      .map(({ gamekey }) => gamekey);
  }

  /** The slow tables that were opened before `date`, and have not started. */
  slowIdsOpenSince(date: number): string[] {
    const query = IDS.where('slow', '=', 1).where('status', '=', 'open');
    return this.db.all(query.where('created_at', '<=', date)).map(({ id }) => id);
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
}
