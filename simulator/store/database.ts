import {
  type Compilable,
  DummyDriver,
  Kysely,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from 'kysely';
import Sqlite from 'libsql';
import type { Schema } from './schema';

/** Builds typed queries. `Database` runs them, synchronously, so that a move is one atomic step. */
export const sql = new Kysely<Schema>({
  dialect: {
    createAdapter: () => new SqliteAdapter(),
    createDriver: () => new DummyDriver(),
    createIntrospector: (db) => new SqliteIntrospector(db),
    createQueryCompiler: () => new SqliteQueryCompiler(),
  },
});

/** libsql aborts the whole process on a value that it cannot bind, such as a boolean. */
function checked(parameters: readonly unknown[]): unknown[] {
  return parameters.map((value) => {
    if (value === null || typeof value === 'string' || Number.isFinite(value)) return value;
    throw new TypeError(`cannot store ${String(value)} in SQLite`);
  });
}

export class Database {
  private readonly connection: Sqlite.Database;
  private readonly statements = new Map<string, Sqlite.Statement<unknown[]>>();

  constructor(file: string) {
    this.connection = new Sqlite(file);
    // With WAL, NORMAL survives a killed process; only a power cut can lose the last commits.
    this.exec(`PRAGMA busy_timeout = 5000; PRAGMA journal_mode = WAL;
      PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON`);
  }

  exec(script: string): void {
    this.connection.exec(script);
  }

  all<Row>(query: Compilable<Row>): Row[] {
    const { sql: text, parameters } = query.compile();
    return this.prepare(text).all(checked(parameters)) as Row[];
  }

  first<Row>(query: Compilable<Row>): Row | undefined {
    return this.all(query)[0];
  }

  /** Returns how many rows changed. */
  run(query: Compilable): number {
    const { sql: text, parameters } = query.compile();
    return this.runText(text, parameters);
  }

  /** For a statement too frequent to be built each time. */
  runText(text: string, parameters: readonly unknown[]): number {
    return this.prepare(text).run(checked(parameters)).changes;
  }

  /** All of `work` or none of it. A nested call joins the transaction around it. */
  transaction<T>(work: () => T): T {
    if (this.connection.inTransaction) return work();
    this.runText('BEGIN IMMEDIATE', []);
    try {
      const result = work();
      this.runText('COMMIT', []);
      return result;
    } catch (error) {
      if (this.connection.inTransaction) this.exec('ROLLBACK');
      throw error;
    }
  }

  get version(): number {
    const [row] = this.prepare('PRAGMA user_version').all([]) as { user_version: number }[];
    return row?.user_version ?? 0;
  }

  close(): void {
    this.exec('PRAGMA wal_checkpoint(PASSIVE)');
    this.statements.clear();
    this.connection.close();
  }

  private prepare(text: string): Sqlite.Statement<unknown[]> {
    const statement = this.statements.get(text) ?? this.connection.prepare<unknown[]>(text);
    this.statements.set(text, statement);
    return statement;
  }
}
