import { at } from '../../src/catalogue/lists';
import type { Action } from '../../src/protocol/action';
import { diff } from '../../src/protocol/patch';
import type { Recording } from '../../src/protocol/recording';
import { type Match, type Move, withGame } from '../engine/match';
import type { Rules } from '../engine/rules';
import type { GameCore } from '../engine/state';
import { type Database, sql } from './database';
import { flag } from './schema';
import {
  readMatch,
  readMatchAt,
  readMatches,
  snapshotsUpTo,
  type StoredMatch,
} from './storedMatches';

/** Bounds the patches to apply when a table is loaded. */
const MOVES_PER_SNAPSHOT = 100;

const INSERT_MOVE = `INSERT INTO moves (table_id, number, seat, action, offered_at, answered_at, patch, by_bot)
  VALUES (?, ?, ?, ?, ?, ?, ?, ?)`;

/** The stored game in the shape that today's rules read. */
function upgraded({ match, version }: StoredMatch, rules: Rules): GameCore {
  if (version === rules.version) return match.game;
  if (version > rules.version || !rules.upgrade) {
    throw new Error(`cannot read version ${version} of a ${rules.key} game`);
  }
  return rules.upgrade(match.game, version);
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
    { seat, action, match, kind, isBots }: Move,
    now: number,
    rules: Rules,
  ): void {
    // An order leaves its seat's wait running, and a seat that undoes may not be awaited at all.
    const offeredAt = (kind !== 'order' && at(before.turns, seat).offeredAt) || now;
    const patch = JSON.stringify(diff(before, match));
    const sent = JSON.stringify(action);
    const row = [tableId, match.moves, seat, sent, offeredAt, now, patch, flag(isBots)];
    // One statement is a transaction already, and a third of the calls into SQLite.
    if (match.moves % MOVES_PER_SNAPSHOT !== 0) return void this.db.runText(INSERT_MOVE, row);
    this.db.transaction(() => {
      this.db.runText(INSERT_MOVE, row);
      this.saveSnapshot(tableId, match, rules);
    });
  }

  /** The match at its last whole move; undefined before the start. */
  load(tableId: string, rules: Rules): Match | undefined {
    const stored = readMatch(this.db, tableId);
    if (!stored || stored.version === rules.version) return stored?.match;
    const match = withGame(rules, stored.match, upgraded(stored, rules));
    // Later patches will be against the upgraded state.
    this.saveSnapshot(tableId, match, rules);
    return match;
  }

  /** The match as it was after so many moves, with the offers of the time. */
  recall(tableId: string, moves: number, rules: Rules): Match | undefined {
    const stored = readMatchAt(this.db, tableId, moves);
    return stored && { ...stored.match, game: upgraded(stored, rules) };
  }

  /** The number of the last move that left a row, whether or not it can be read. */
  lastNumber(tableId: string): number {
    const query = sql.selectFrom('moves').select('number').where('table_id', '=', tableId);
    return this.db.first(query.orderBy('number', 'desc').limit(1))?.number ?? 0;
  }

  lastMoveAt(tableId: string): number | undefined {
    const query = sql.selectFrom('moves').select('answered_at').where('table_id', '=', tableId);
    return this.db.first(query.orderBy('number', 'desc').limit(1))?.answered_at;
  }

  /** The number of the last move that a seat's player made themselves; 0 before their first. */
  lastNumberBy(tableId: string, seat: number): number {
    const query = sql
      .selectFrom('moves')
      .select('number')
      .where('table_id', '=', tableId)
      .where('seat', '=', seat)
      .where('by_bot', '=', 0);
    return this.db.first(query.orderBy('number', 'desc').limit(1))?.number ?? 0;
  }

  /** Makes way for new moves after `number`. What was there is kept, for whoever can mend it. */
  setAsideAfter(tableId: string, number: number): void {
    const ofTable = ['table_id', '=', tableId] as const;
    this.db.transaction(() => {
      const moves = sql
        .deleteFrom('moves')
        .where(...ofTable)
        .where('number', '>', number);
      const snapshots = sql
        .deleteFrom('snapshots')
        .where(...ofTable)
        .where('moves', '>', number);
      const rows = JSON.stringify({
        moves: this.db.all(moves.returningAll()),
        snapshots: this.db.all(snapshots.returningAll()),
      });
      this.db.run(sql.insertInto('set_aside').values({ table_id: tableId, rows }));
    });
  }

  /** The match after `from` moves and after each later one that can be read, with the offers of the time. */
  *history(
    tableId: string,
    rules: Rules,
    from = 0,
  ): Generator<{ match: Match; move?: { seat: number; action: Action } }> {
    const [snapshot] = snapshotsUpTo(this.db, tableId, from);
    for (const stored of readMatches(this.db, tableId, snapshot)) {
      if (stored.match.moves < from) continue;
      yield { match: { ...stored.match, game: upgraded(stored, rules) }, move: stored.move };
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
}
