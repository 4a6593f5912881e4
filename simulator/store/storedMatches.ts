import type { Action } from '../../src/protocol/action';
import { applyPatch, type Patch } from '../../src/protocol/patch';
import type { Match } from '../engine/match';
import { type Database, sql } from './database';
import type { Schema } from './schema';

/** A match as it was written, in the shape of the rules' `version` of the time. */
export interface StoredMatch {
  match: Match;
  version: number;
  /** The move that led to it. */
  move?: { seat: number; action: Action };
}

export function parseOrNothing(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

/** A patch can fit a state that it was not made for, so the match must also count its moves right. */
function isMatchAt(value: unknown, moves: number): value is Match {
  const match = value as Partial<Match> | null | undefined;
  return match?.moves === moves && Array.isArray(match.turns) && Array.isArray(match.game?.players);
}

function fromSnapshot({
  match: json,
  moves,
  version,
}: Schema['snapshots']): StoredMatch | undefined {
  const match = parseOrNothing(json);
  return isMatchAt(match, moves) ? { match, version } : undefined;
}

function afterMove(before: StoredMatch, row: Schema['moves']): StoredMatch | undefined {
  if (row.number !== before.match.moves + 1) return undefined;
  try {
    const match = applyPatch(before.match, JSON.parse(row.patch) as Patch);
    return isMatchAt(match, row.number) ? { match, version: before.version } : undefined;
  } catch {
    return undefined;
  }
}

/** The match after each move, from a snapshot on. It skips from a damaged row to the next snapshot. */
export function* readMatches(db: Database, tableId: string, from = 0): Generator<StoredMatch> {
  const snapshotRows = db.all(
    sql
      .selectFrom('snapshots')
      .selectAll()
      .where('table_id', '=', tableId)
      .where('moves', '>=', from),
  );
  const moveRows = db.all(
    sql.selectFrom('moves').selectAll().where('table_id', '=', tableId).where('number', '>=', from),
  );
  const snapshots = new Map(snapshotRows.map((row) => [row.moves, row]));
  const moves = new Map(moveRows.map((row) => [row.number, row]));
  let stored: StoredMatch | undefined;
  for (const number of [...new Set([...snapshots.keys(), ...moves.keys()])].sort((a, b) => a - b)) {
    const [snapshot, row] = [snapshots.get(number), moves.get(number)];
    // The patches that follow a snapshot of another version are of no use without it.
    const before = snapshot && snapshot.version !== stored?.version ? undefined : stored;
    stored = (snapshot && fromSnapshot(snapshot)) ?? (before && row && afterMove(before, row));
    if (!stored) continue;
    const action = row && (parseOrNothing(row.action) as Action | undefined);
    yield row && action ? { ...stored, move: { seat: row.seat, action } } : stored;
  }
}

/** The numbers of the moves after which a snapshot was taken, latest first. */
export function snapshotsUpTo(db: Database, tableId: string, last = Infinity): number[] {
  const query = sql.selectFrom('snapshots').select('moves').where('table_id', '=', tableId);
  const numbers = db.all(query.orderBy('moves', 'desc')).map(({ moves }) => moves);
  return numbers.filter((moves) => moves <= last);
}

/** The match as it was after so many moves. */
export function readMatchAt(db: Database, tableId: string, moves: number): StoredMatch | undefined {
  for (const snapshot of snapshotsUpTo(db, tableId, moves)) {
    for (const stored of readMatches(db, tableId, snapshot))
      if (stored.match.moves === moves) return stored;
  }
  return undefined;
}

/** The match at its last whole move, read from the latest snapshot that allows it. */
export function readMatch(db: Database, tableId: string): StoredMatch | undefined {
  for (const moves of snapshotsUpTo(db, tableId)) {
    let last: StoredMatch | undefined;
    for (const stored of readMatches(db, tableId, moves)) last = stored;
    if (last) return last;
  }
  return undefined;
}
