import { at } from '../../src/catalogue/lists';
import type { Action } from '../../src/protocol/action';
import { applyPatch, diff, type Patch } from '../../src/protocol/patch';
import type { Recording } from '../../src/protocol/recording';
import type { Rules } from '../games/kit/rules';
import { type Match, type Move, withGame } from '../tables/match';
import { type Database, sql } from './database';

/** Bounds the patches to apply when a table is loaded. */
const MOVES_PER_SNAPSHOT = 100;

const INSERT_MOVE = `INSERT INTO moves (table_id, number, seat, action, offered_at, answered_at, patch)
  VALUES (?, ?, ?, ?, ?, ?, ?)`;

function upgraded(match: Match, version: number, rules: Rules): Match {
  if (version === rules.version) return match;
  if (version > rules.version || !rules.upgrade) {
    throw new Error(`cannot read version ${version} of a ${rules.key} game`);
  }
  return withGame(rules, match, rules.upgrade(match.game, version));
}

/** Matches as snapshots and the patch of each move, so that reading one never runs the rules. */
export class MatchStore {
  constructor(private readonly db: Database) {}

  saveSnapshot(tableId: string, match: Match, { version }: Rules): void {
    const row = { table_id: tableId, moves: match.moves, version, match: JSON.stringify(match) };
    this.db.run(sql.insertInto('snapshots').orReplace().values(row));
  }

  /** Atomic. */
  saveMove(
    tableId: string,
    before: Match,
    { seat, action, match }: Move,
    now: number,
    rules: Rules,
  ): void {
    const { offeredAt } = at(before.turns, seat);
    const patch = JSON.stringify(diff(before, match));
    const row = [tableId, match.moves, seat, JSON.stringify(action), offeredAt, now, patch];
    // One statement is a transaction already, and a third of the calls into SQLite.
    if (match.moves % MOVES_PER_SNAPSHOT !== 0) return void this.db.runText(INSERT_MOVE, row);
    this.db.transaction(() => {
      this.db.runText(INSERT_MOVE, row);
      this.saveSnapshot(tableId, match, rules);
    });
  }

  /** The match as it stands; undefined before the start. */
  load(tableId: string, rules: Rules): Match | undefined {
    const snapshot = this.db.first(
      sql
        .selectFrom('snapshots')
        .selectAll()
        .where('table_id', '=', tableId)
        .orderBy('moves', 'desc')
        .limit(1),
    );
    if (!snapshot) return undefined;
    const stored = this.movesAfter(tableId, snapshot.moves).reduce(
      (match, { patch }) => applyPatch(match, JSON.parse(patch) as Patch) as Match,
      JSON.parse(snapshot.match) as Match,
    );
    const match = upgraded(stored, snapshot.version, rules);
    // Later patches will be against the upgraded state.
    if (match !== stored) this.saveSnapshot(tableId, match, rules);
    return match;
  }

  /** The match at its start and after each move. */
  *history(
    tableId: string,
    rules: Rules,
  ): Generator<{ match: Match; move?: { seat: number; action: Action } }> {
    const rows = this.db.all(
      sql.selectFrom('snapshots').selectAll().where('table_id', '=', tableId),
    );
    const snapshots = new Map(rows.map((row) => [row.moves, row]));
    let stored: unknown;
    let version = rules.version;
    for (const [number, row] of [undefined, ...this.movesAfter(tableId, 0)].entries()) {
      const snapshot = snapshots.get(number);
      if (snapshot) [stored, version] = [JSON.parse(snapshot.match), snapshot.version];
      else if (row) stored = applyPatch(stored, JSON.parse(row.patch) as Patch);
      const move = row && { seat: row.seat, action: JSON.parse(row.action) as Action };
      yield { match: upgraded(stored as Match, version, rules), move };
    }
  }

  saveRecording(tableId: string, recording: Recording): void {
    this.db.run(
      sql
        .insertInto('recordings')
        .values({ table_id: tableId, recording: JSON.stringify(recording) }),
    );
  }

  loadRecording(tableId: string): Recording {
    const row = this.db.first(
      sql.selectFrom('recordings').select('recording').where('table_id', '=', tableId),
    );
    if (!row) throw new Error('the table has neither rules nor a recording');
    return JSON.parse(row.recording) as Recording;
  }

  private movesAfter(
    tableId: string,
    number: number,
  ): { seat: number; action: string; patch: string }[] {
    return this.db.all(
      sql
        .selectFrom('moves')
        .select(['seat', 'action', 'patch'])
        .where('table_id', '=', tableId)
        .where('number', '>', number)
        .orderBy('number'),
    );
  }
}
