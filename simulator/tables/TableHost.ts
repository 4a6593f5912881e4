import { EventEmitter } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { refuseAtTable } from '../../src/catalogue/table/phrases';
import type { GameKey } from '../../src/protocol/games';
import { ACCEPTED, type Outcome, type Refusal } from '../../src/protocol/outcome';
import type { Recording } from '../../src/protocol/recording';
import type { CreatedTable, NewTable } from '../../src/protocol/rest';
import type { Thinker } from '../bots/Thinker';
import { type Clock, systemClock } from '../Clock';
import { memberAmong } from '../engine/members';
import { type Games, type Rules } from '../engine/rules';
import type { PlayerIdentity } from '../engine/state';
import type { Store } from '../store/store';
import { isActive, type TableRecord } from '../store/tables';
import type { Turn } from '../store/turns';
import type { Call } from './calls';
import { Errands } from './Errands';
import { SLOW_TABLE_WAIT_MS } from './hosting';
import { LoadedTables } from './LoadedTables';
import { type Details, planTable, storeTable } from './opening';
import { Presence, TELEVISION } from './Presence';
import { Scheduler } from './Scheduler';
import type { Newcomer, SeatRequest } from './seating';
import { NOT_SEATED, type Table, type TableContext } from './Table';
import { keepsTurns, refuseSeat } from './tempo';

export interface HostOptions {
  games: Games;
  store: Store;
  botDelayMs: number;
  /** Without it, every bot plays as an easy one, and no hint is given. */
  thinker?: Thinker;
  absenceMs: number;
  clock?: Clock;
  onError: (error: unknown, gameId: string) => void;
}

interface HostEvents {
  change: [table: Table];
  /** A change of which this user alone may be told. */
  secret: [table: Table, userId: string];
  lobby: [];
  /** A table has been opened, or its status has changed. */
  status: [record: TableRecord];
  move: [gamekey: GameKey, isBots: boolean];
  /** The lists of these users' tables may have changed. */
  seats: [userIds: string[]];
  /** Emitted once its cause is stored. */
  call: [call: Call];
}

export const NO_SUCH_TABLE = refuseAtTable('TableNotFound', 'refused.noSuchTable');
const CLOSED_BY_ADMIN = refuseAtTable('TableNotFound', 'refused.closedByAdmin');
const UNREADABLE = refuseAtTable('TableUnreadable', 'refused.unreadable');

/** The way in to every table: it opens them, seats people, and tells who is to know of a change. */
export class TableHost extends EventEmitter<HostEvents> {
  readonly scheduler: Scheduler;
  private readonly loaded: LoadedTables;
  private readonly presence: Presence;
  private readonly context: TableContext;
  private isClosed = false;

  constructor(private readonly options: HostOptions) {
    super();
    const { store, clock = systemClock } = options;
    this.presence = new Presence(clock, options.absenceMs, (gameId) => this.noticeAbsence(gameId));
    this.scheduler = new Scheduler({
      turns: store.turns,
      clock,
      onWake: (gameId) => this.visit(gameId, (table) => table.followClock?.()),
      onError: (error) => options.onError(error, 'deadlines'),
    });
    this.context = {
      store,
      clock,
      scheduler: this.scheduler,
      onCall: (call) => this.guarded(call.record.id, () => this.emit('call', call)),
      botDelayMs: options.botDelayMs,
      thinker: options.thinker,
      presence: this.presence,
      errands: new Errands(),
      onError: (error, table) => options.onError(error, table.id),
      onSecret: (table, userId) => this.guarded(table.id, () => this.emit('secret', table, userId)),
      onMove: ({ record }, isBots) => this.emit('move', record.gamekey, isBots),
      onIdle: (table) => this.loaded.unloadIfIdle(table.id),
      onChange: (table, change, before) => {
        this.guarded(table.id, () => this.emit('change', table));
        if (change === 'seating') this.announceSeating(table);
        if (before) this.announceSeats(before, table.record);
        if (before && change === 'seating') this.announceStatus(before, table.record);
        this.loaded.unloadIfIdle(table.id);
      },
    };
    this.loaded = new LoadedTables({
      context: this.context,
      rulesOf: ({ gamekey }) => this.rulesOf(gamekey),
      onError: options.onError,
      onUnreadable: (record) => this.announceTable(record),
    });
  }

  private rulesOf(gamekey: GameKey): Rules {
    const rules = this.games.get(gamekey);
    if (!rules) throw new Error(`the game "${gamekey}" is not served`);
    return rules;
  }

  get games(): Games {
    return this.options.games;
  }

  get loadedCount(): number {
    return this.loaded.ids.length;
  }

  /** All that a refusal needs, without the cost of reading the game. */
  recordOf(gameId: string): TableRecord | undefined {
    return this.loaded.peek(gameId)?.record ?? this.options.store.tables.find(gameId);
  }

  /** Who is awaited, without reading a slow game. Undefined when the table is unreadable. */
  turnsAt(record: TableRecord): Turn[] | undefined {
    if (record.kind === 'live' && record.status === 'open') return [];
    if (keepsTurns(record)) return this.options.store.turns.of(record.id);
    return this.visit(record.id, (table) => table.turns);
  }

  /** Whether opening this table means reading a stored game. */
  isOnDisk({ id, status }: TableRecord): boolean {
    return (status === 'playing' || status === 'finished') && !this.loaded.peek(id);
  }

  /** For a table that `hold` or `visit` did not give. */
  whyClosed(gameId: string): Refusal {
    const { status = 'abandoned', closedByAdmin } = this.recordOf(gameId) ?? {};
    if (closedByAdmin) return CLOSED_BY_ADMIN;
    return status === 'abandoned' ? NO_SUCH_TABLE : UNREADABLE;
  }

  /** Keeps a table in memory until `release`. Undefined when there is none, or it is unreadable. */
  hold(gameId: string): Table | undefined {
    return this.loaded.hold(gameId);
  }

  release({ id }: Table): void {
    this.loaded.release(id);
  }

  /** Hosts a table that is not in the store, until `release`. */
  adopt<T extends Table>(create: (context: TableContext) => T): T {
    const table = create(this.context);
    this.loaded.adopt(table);
    return table;
  }

  /** Works on a table that nobody need be watching. */
  visit<T>(gameId: string, work: (table: Table) => T): T | undefined {
    const table = this.hold(gameId);
    if (!table) return undefined;
    try {
      return work(table);
    } finally {
      this.release(table);
    }
  }

  create(creator: PlayerIdentity, wanted: NewTable): CreatedTable | Refusal {
    const plan = planTable(this.options.store, this.options.games, creator, wanted);
    if ('ok' in plan) return plan;
    const closed = plan.replaces && this.visit(plan.replaces, (table) => table.abandon());
    if (closed && !closed.ok) return closed;
    const { id: gameId, invite = '' } = this.open(plan.details);
    // The creator's page is on its way.
    this.presence.depart(gameId, wanted.monitor ? TELEVISION : creator.userId);
    if (wanted.start) this.visit(gameId, (table) => table.start(creator.userId));
    return { gameId, invite };
  }

  /** Opens a replay that belongs to nobody, and runs for whoever joins. */
  openReplay(recording: Recording & { gamekey: GameKey }): string {
    const { gamekey, viewers } = recording;
    const details = { gamekey, seats: viewers.length, host: null, seed: '', members: [] };
    return this.open(details, recording).id;
  }

  join(table: Table, user: Newcomer, request: SeatRequest, alongside?: () => void): Outcome {
    const isNewcomer = !table.memberOf(user.userId) && table.record.status === 'open';
    const noRoom =
      isNewcomer && table.record.kind === 'live'
        ? refuseSeat(this.options.store, user.userId, table.record)
        : undefined;
    return noRoom ?? table.join(user, request, alongside);
  }

  /** Seats someone whose page is on its way, and who has the time to arrive. */
  seat(gameId: string, user: Newcomer, alongside?: () => void): Outcome {
    const outcome = this.visit(gameId, (table) => this.join(table, user, {}, alongside));
    if (outcome?.ok && !this.presence.isHere(gameId, user.userId))
      this.presence.depart(gameId, user.userId);
    return outcome ?? this.whyClosed(gameId);
  }

  leave(gameId: string, userId: string): Outcome {
    const record = this.recordOf(gameId);
    if (!record || !(record.isDamaged || memberAmong(record.members, userId))) return NOT_SEATED;
    if (record.status === 'finished') return ACCEPTED;
    if (record.closedByAdmin && this.options.store.tables.forgetSeat(gameId, userId))
      return ACCEPTED;
    const outcome = this.visit(gameId, (table) => {
      const left = table.leave(userId);
      if (left.ok) table.followPresence();
      return left;
    });
    if (outcome) return outcome;
    return this.options.store.tables.forgetSeat(gameId, userId) ? ACCEPTED : NOT_SEATED;
  }

  /** For tables that were changed in the store alone, given as they were. Tells whoever sees them. */
  reload(tables: TableRecord[]): void {
    for (const before of tables) {
      this.reloadGame(before.id);
      if (isActive(before)) this.announceTable(before);
    }
    // A bot may now have to move at a table that is not in memory.
    for (const { id } of tables.filter(isActive)) this.guarded(id, () => this.visit(id, () => id));
  }

  /** Reads a table again, if it is in memory. */
  reloadGame(gameId: string): void {
    const table = this.loaded.peek(gameId);
    this.guarded(gameId, () => {
      const record = table && this.options.store.tables.find(gameId);
      if (!record) return;
      table.reload(record);
      this.context.onChange(table, 'seating');
    });
  }

  /** For a viewer's first connection to a table, and the end of their last. Null is the public. */
  setPresent(table: Table, viewer: string | null, isPresent: boolean): void {
    if (this.isClosed || (viewer === null && !table.record.monitor)) return;
    const userId = viewer ?? TELEVISION;
    const hasMoved = viewer !== null && this.presence.isHere(table.id, userId) !== isPresent;
    const wasAbsent = viewer !== null && this.presence.isAbsent(table.id, userId);
    if (isPresent) {
      this.presence.arrive(table.id, userId);
      table.followPresence();
      if (wasAbsent) table.showAbsences?.();
    } else this.presence.depart(table.id, userId);
    if (hasMoved) table.showConnections?.();
  }

  /**
   * After a start, lets the bots of every table go on, and starts the clocks and everyone's time
   * to come back. A slow table that awaits only people is not read.
   */
  async resumeAll(): Promise<void> {
    this.scheduler.start();
    this.presence.start(() => {
      for (const gameId of this.loaded.ids) this.noticeAbsence(gameId);
      void this.closeDeserted();
    });
    await this.forEachTable(
      ({ tables, turns }) => [
        ...tables.liveIdsOf('open'),
        ...new Set([...tables.liveIdsOf('playing'), ...turns.tablesAwaitingBots()]),
      ],
      (gameId) => this.visit(gameId, () => undefined),
    );
  }

  /** Closes the tables that have not started, and that nobody is coming to any more. */
  closeDeserted(): Promise<void> {
    const longAgo = this.context.clock.now() - SLOW_TABLE_WAIT_MS;
    return this.forEachTable(
      ({ tables }) => [...tables.liveIdsOf('open'), ...tables.slowIdsOpenSince(longAgo)],
      (gameId) => this.noticeAbsence(gameId),
    );
  }

  close(): void {
    this.isClosed = true;
    this.presence.stop();
    this.scheduler.stop();
    this.loaded.close();
  }

  /** A change of seats shows in the lobby, and in the results of the game that came before. */
  private announceSeating({ record }: Table): void {
    this.emit('lobby');
    const earlier = this.loaded.peek(record.rematchOf ?? '');
    if (earlier) this.guarded(earlier.id, () => this.emit('change', earlier));
  }

  private announceStatus(before: TableRecord, after: TableRecord): void {
    this.guarded(after.id, () => {
      if (after.status !== before.status) this.emit('status', after);
      const rematch = after.rematchId !== before.rematchId && this.recordOf(after.rematchId ?? '');
      if (rematch) this.emit('status', rematch);
    });
  }

  private announceSeats(before: TableRecord, after = before): void {
    const members =
      before.members === after.members ? after.members : [...before.members, ...after.members];
    this.emit(
      'seats',
      members.map(({ userId }) => userId),
    );
  }

  private noticeAbsence(gameId: string): void {
    this.guarded(gameId, () => {
      if (!this.loaded.peek(gameId) && this.recordOf(gameId)?.status !== 'open') return;
      this.visit(gameId, (table) => {
        table.showAbsences?.();
        table.followPresence();
      });
    });
  }

  /** One table a turn of the event loop. */
  private async forEachTable(
    list: (store: Store) => string[],
    work: (gameId: string) => void,
  ): Promise<void> {
    if (this.isClosed) return;
    for (const gameId of this.guarded('list', () => list(this.options.store)) ?? []) {
      if (this.isClosed) return;
      this.guarded(gameId, () => work(gameId));
      await nextTurn();
    }
  }

  /** For work that may come from a timer, where an exception would end the process. */
  private guarded<T>(gameId: string, work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      this.options.onError(error, gameId);
      return undefined;
    }
  }

  private open(details: Details, recording?: Recording): TableRecord {
    const record = storeTable(this.options.store, details, this.context.clock.now(), recording);
    this.announceTable(record);
    this.emit('status', record);
    return record;
  }

  private announceTable(record: TableRecord): void {
    this.emit('lobby');
    this.announceSeats(record);
  }
}
