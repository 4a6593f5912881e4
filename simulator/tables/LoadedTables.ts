import type { Rules } from '../engine/rules';
import { StorageError } from '../store/database';
import { isActive, type TableRecord } from '../store/tables';
import { LiveTable } from './LiveTable';
import { ReplayTable } from './ReplayTable';
import type { Table, TableContext } from './Table';

interface Entry {
  table: Table;
  holders: number;
}

interface Loading {
  context: TableContext;
  rulesOf: (record: TableRecord) => Rules;
  onError: (error: unknown, gameId: string) => void;
  /** Told once a table that cannot be read has freed its players. */
  onUnreadable: (record: TableRecord) => void;
}

/** Keeps in memory only the tables that are held, or have something to do by themselves. */
export class LoadedTables {
  private readonly entries = new Map<string, Entry>();
  private isClosed = false;

  constructor(private readonly loading: Loading) {}

  get ids(): string[] {
    return [...this.entries.keys()];
  }

  /** Reads nothing. */
  peek(gameId: string): Table | undefined {
    return this.entries.get(gameId)?.table;
  }

  hold(gameId: string): Table | undefined {
    const entry = this.entries.get(gameId) ?? this.load(gameId);
    if (entry) entry.holders += 1;
    return entry?.table;
  }

  adopt(table: Table): void {
    this.entries.set(table.id, { table, holders: 1 });
  }

  release(gameId: string): void {
    const entry = this.entries.get(gameId);
    if (entry) entry.holders -= 1;
    this.unloadIfIdle(gameId);
  }

  unloadIfIdle(gameId: string): void {
    const entry = this.entries.get(gameId);
    if (entry?.holders === 0 && !entry.table.isBusy) this.entries.delete(gameId);
  }

  close(): void {
    this.isClosed = true;
    for (const { table } of this.entries.values()) table.stop();
    this.entries.clear();
  }

  private load(gameId: string): Entry | undefined {
    const { context, onError, onUnreadable } = this.loading;
    const { tables } = context.store;
    const record = this.isClosed ? undefined : tables.find(gameId);
    if (!record || record.status === 'abandoned' || record.status === 'unreadable')
      return undefined;
    try {
      const entry = { table: this.read(record), holders: 0 };
      entry.table.resume();
      this.entries.set(gameId, entry);
      return entry;
    } catch (error) {
      // The disk may answer next time; damaged rows will not.
      if (error instanceof StorageError && !error.isCorrupt) throw error;
      onError(error, gameId);
      if (isActive(record)) tables.markUnreadable(gameId);
      onUnreadable(record);
      return undefined;
    }
  }

  private read(record: TableRecord): Table {
    if (record.isDamaged) throw new Error('the table’s row cannot be read');
    const { context, rulesOf } = this.loading;
    return record.kind === 'live'
      ? new LiveTable(record, context, rulesOf(record))
      : new ReplayTable(record, context);
  }
}
