import { type Database, sql } from './database';

/** A seat that is awaited. `due` and `wake` are readings of the server's uptime. */
export interface Turn {
  seat: number;
  /** Null while a bot plays the seat. */
  userId: string | null;
  movesMade: number;
  round: number;
  since: number;
  /** When the seat's time runs out. */
  due: number | null;
  /** When the scheduler next has something to do for it: a reminder, then the bot's decision. */
  wake: number | null;
}

const TURNS = sql.selectFrom('turns');

/** Who is awaited, and until when, so that neither takes reading a game. */
export class TurnStore {
  constructor(private readonly db: Database) {}

  of(tableId: string): Turn[] {
    const query = TURNS.select([
      'seat',
      'user_id as userId',
      'moves_made as movesMade',
      'round',
      'since',
      'due',
      'wake',
    ]);
    return this.db
      .all(query.where('table_id', '=', tableId).orderBy('seat'))
      .map((row) => ({ ...row }));
  }

  save(tableId: string, turns: readonly Turn[]): void {
    const rows = turns.map(({ userId, movesMade, ...turn }) => ({
      ...turn,
      table_id: tableId,
      user_id: userId,
      moves_made: movesMade,
    }));
    this.db.transaction(() => {
      this.db.run(sql.deleteFrom('turns').where('table_id', '=', tableId));
      if (rows.length > 0) this.db.run(sql.insertInto('turns').values(rows));
    });
  }

  nextWake(): { tableId: string; wake: number } | undefined {
    const query = TURNS.select(['table_id as tableId', 'wake']).where('wake', 'is not', null);
    return this.db.first(query.$narrowType<{ wake: number }>().orderBy('wake').limit(1));
  }

  /** Puts off until `later` whatever a table still has to do at `now`. */
  postpone(tableId: string, now: number, later: number): void {
    const query = sql.updateTable('turns').set({ wake: later });
    this.db.run(query.where('table_id', '=', tableId).where('wake', '<=', now));
  }

  tablesAwaitingBots(): string[] {
    const query = TURNS.select('table_id').distinct().where('user_id', 'is', null);
    return this.db.all(query).map((row) => row.table_id);
  }

  /** The last reading that a server saved. */
  get uptime(): number | undefined {
    const fact = this.db.first(
      sql.selectFrom('facts').select('value').where('name', '=', 'uptime'),
    );
    return fact && Number(fact.value);
  }

  saveUptime(uptime: number): void {
    this.db.run(
      sql
        .insertInto('facts')
        .orReplace()
        .values({ name: 'uptime', value: String(uptime) }),
    );
  }
}
