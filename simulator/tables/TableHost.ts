import { randomInt, randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { GAMES } from '../../src/catalogue/games';
import { range } from '../../src/catalogue/lists';
import { type GameKey, GAME_KEYS, isGameKey } from '../../src/protocol/games';
import { type Outcome, type Refusal, refuse } from '../../src/protocol/outcome';
import type { Recording } from '../../src/protocol/recording';
import type { NewTable } from '../../src/protocol/rest';
import { codeOf } from '../../src/protocol/socket';
import type { PlayerIdentity, Rules } from '../games/kit/rules';
import type { Store } from '../store/store';
import type { TableRecord } from '../store/tables';
import { LiveTable } from './LiveTable';
import { ReplayTable } from './ReplayTable';
import type { Wish } from './seating';
import type { Table, TableContext } from './Table';

export interface HostOptions {
  store: Store;
  botDelayMs: number;
  absenceMs: number;
  rules: Partial<Record<GameKey, Rules>>;
  /** Games that have no rules, and are served from a recording. */
  previews: Partial<Record<GameKey, (seats: number) => Recording>>;
  onError: (error: unknown, gameId: string) => void;
}

interface HostEvents {
  change: [table: Table];
  lobby: [];
}

/** Reads well aloud and on a television: no 0 or O, 1, I or L. */
const ID_ALPHABET = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';
const ID_LENGTH = 12;
const ALREADY_IN_GAME = refuse('AlreadyInGame', 'Vous êtes déjà dans une partie.');

const TOO_MANY_TABLES = refuse('TooManyTables', 'This account has too many open tables.');
const EMPTY_TABLE_LIFETIME_MS = 12 * 3_600_000;
export const MONITORS_PER_ACCOUNT = 3;

function newId(): string {
  return range(ID_LENGTH)
    .map(() => ID_ALPHABET[randomInt(ID_ALPHABET.length)])
    .join('');
}

/** Opens tables, and keeps in memory only those that are watched or have a bot to move. */
export class TableHost extends EventEmitter<HostEvents> {
  private readonly loaded = new Map<string, { table: Table; holders: number }>();
  private readonly context: TableContext;
  private isClosed = false;

  constructor(private readonly options: HostOptions) {
    super();
    this.context = {
      store: options.store,
      botDelayMs: options.botDelayMs,
      absenceMs: options.absenceMs,
      onError: (error, table) => options.onError(error, table.id),
      onChange: (table, change) => {
        // A change may come from a timer, where an exception would end the process.
        try {
          this.emit('change', table);
        } catch (error) {
          options.onError(error, table.id);
        }
        if (change === 'seating') this.emit('lobby');
        this.unloadIfIdle(table.id);
      },
    };
  }

  get gamekeys(): GameKey[] {
    return GAME_KEYS.filter((key) => this.options.rules[key] ?? this.options.previews[key]);
  }

  rulesOf(gamekey: GameKey): Rules | undefined {
    return this.options.rules[gamekey];
  }

  get loadedCount(): number {
    return this.loaded.size;
  }

  /** Keeps a table in memory until `release`. Undefined when there is none, or it cannot be read. */
  hold(gameId: string): Table | undefined {
    const entry = this.loaded.get(gameId) ?? this.load(gameId);
    if (entry) entry.holders += 1;
    return entry?.table;
  }

  release({ id }: Table): void {
    const entry = this.loaded.get(id);
    if (entry) entry.holders -= 1;
    this.unloadIfIdle(id);
  }

  /** Hosts a table that is not in the store, until `release`. */
  adopt<T extends Table>(create: (context: TableContext) => T): T {
    const table = create(this.context);
    this.loaded.set(table.id, { table, holders: 1 });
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

  create(
    creator: PlayerIdentity,
    { gamekey, seats, seed, monitor }: NewTable,
  ): { gameId: string } | Refusal {
    if (!isGameKey(gamekey) || !this.gamekeys.includes(gamekey)) {
      return refuse('UnknownGame', `No game has the key "${gamekey}".`);
    }
    const { title, minSeats, maxSeats } = GAMES[gamekey];
    if (seats < minSeats || seats > maxSeats) {
      return refuse('InvalidSeats', `${title} takes ${minSeats} to ${maxSeats} players.`);
    }
    if (monitor && !this.options.rules[gamekey])
      return refuse('UnknownGame', `${title} has no television screen.`);
    const refusal = monitor
      ? this.makeRoomForMonitor(creator)
      : this.options.store.tables.currentOf(creator.userId) && ALREADY_IN_GAME;
    if (refusal) return refusal;
    const details = { gamekey, seats, host: creator, monitor, seed: String(seed ?? randomUUID()) };
    const gameId = this.open(details, this.options.previews[gamekey]?.(seats));
    if (!monitor) this.visit(gameId, (table) => table.join(creator, {}));
    return { gameId };
  }

  /** Opens a replay that belongs to nobody, and runs for whoever joins. */
  openReplay(recording: Recording & { gamekey: GameKey }): string {
    const { gamekey, viewers } = recording;
    return this.open({ gamekey, seats: viewers.length, host: null, seed: '' }, recording);
  }

  /** A person plays at one table at a time, but may step from a replay to another table. */
  join(table: Table, user: PlayerIdentity, wish: Wish): Outcome {
    const isNewcomer = !table.memberOf(user.userId) && table.record.status === 'open';
    if (isNewcomer && table.record.kind === 'live') {
      if (this.options.store.tables.currentOf(user.userId)?.kind === 'live') return ALREADY_IN_GAME;
    }
    return table.join(user, wish);
  }

  /** After a restart, lets the bots of every table go on, one table a turn of the event loop. */
  async resumeAll(): Promise<void> {
    for (const gameId of this.options.store.tables.playingIds()) {
      if (this.isClosed) return;
      this.visit(gameId, () => undefined);
      await new Promise(setImmediate);
    }
  }

  close(): void {
    this.isClosed = true;
    for (const { table } of this.loaded.values()) table.stop();
    this.loaded.clear();
  }

  /** At an account's limit, a new television takes the place of its oldest empty one. */
  private makeRoomForMonitor({ userId }: PlayerIdentity): Refusal | undefined {
    const { tables } = this.options.store;
    tables.deleteEmpty('live', Date.now() - EMPTY_TABLE_LIFETIME_MS);
    const opened = tables.openedBy(userId).filter((table) => table.monitor);
    if (opened.length < MONITORS_PER_ACCOUNT) return undefined;
    const empty = opened.find((table) => table.members.length === 0);
    if (!empty) return TOO_MANY_TABLES;
    this.visit(empty.id, (table) => table.abandon());
    return undefined;
  }

  private open(
    details: Pick<TableRecord, 'gamekey' | 'seats' | 'host' | 'monitor' | 'seed'>,
    recording?: Recording,
  ): string {
    const { store } = this.options;
    let id = newId();
    while (store.tables.byCode(codeOf(id))) id = newId();
    const kind = recording ? 'replay' : 'live';
    store.transaction(() => {
      store.tables.save({
        ...details,
        id,
        kind,
        status: 'open',
        members: [],
        createdAt: Date.now(),
      });
      if (recording) store.matches.saveRecording(id, recording);
    });
    this.emit('lobby');
    return id;
  }

  private load(gameId: string): { table: Table; holders: number } | undefined {
    const record = this.options.store.tables.find(gameId);
    if (!record || record.status === 'abandoned' || this.isClosed) return undefined;
    const rules = this.options.rules[record.gamekey];
    try {
      const table =
        record.kind === 'live' && rules
          ? new LiveTable(record, this.context, rules)
          : new ReplayTable(record, this.context);
      const entry = { table, holders: 0 };
      this.loaded.set(gameId, entry);
      table.resume();
      return entry;
    } catch (error) {
      this.options.onError(error, gameId);
      return undefined;
    }
  }

  private unloadIfIdle(gameId: string): void {
    const entry = this.loaded.get(gameId);
    if (entry?.holders !== 0 || entry.table.isBusy) return;
    entry.table.stop();
    this.loaded.delete(gameId);
  }
}
