import { at } from '../../src/catalogue/lists';
import type { GameKey } from '../../src/protocol/games';
import type { Result } from '../../src/protocol/state';
import { type Database, sql } from './database';
import { flag, type Schema } from './schema';
import type { TableRecord } from './tables';

export type ScoreRow = Schema['scores'];
export type FinishedTable = TableRecord & { endedAt: number };

export interface SeatResult<Statistics = object | undefined> extends Result {
  control: ScoreRow['control'];
  statistics: Statistics;
  /** From offer to answer, over all of the seat's moves. */
  thinkingMs?: number;
}

export interface GameResult<Statistics = object | undefined> {
  tableId: string;
  gamekey: GameKey;
  endedAt: number;
  /** A sample game has no times, nor has a slow one, whose nights would drown the others'. */
  durationMs?: number;
  sample?: boolean;
  seats: SeatResult<Statistics>[];
}

const INSERT_SCORE = `INSERT INTO scores (table_id, user_id, username, gamekey, position, players,
  score, breakdown, control, statistics, ended_at, sample, won, points, rounds, duration_ms,
  rating_before, rating_after) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`;

const toJson = (value: unknown): string | null =>
  value === undefined ? null : JSON.stringify(value);

/** A result as it was stored, whatever today's rules would make of its game. */
export function storedResult(row: ScoreRow): Result {
  const { rating_before: before, rating_after: after } = row;
  return {
    userId: row.user_id,
    username: row.username,
    position: row.position,
    score: row.score,
    ...(row.breakdown !== null && { breakdown: JSON.parse(row.breakdown) }),
    ...(row.control === 'left' && { left: true }),
    ...(row.won !== null && { won: row.won === 1 }),
    ...(row.points !== null && { points: JSON.parse(row.points) }),
    ...(row.rounds !== null && { rounds: row.rounds }),
    ...(row.duration_ms !== null && { durationMs: row.duration_ms }),
    ...(before !== null && after !== null && { rating: { before, after } }),
  };
}

export class ResultStore {
  constructor(private readonly db: Database) {}

  /** Reads the time that each seat took, so the game's last move must be stored by now. */
  resultOf(
    table: FinishedTable,
    results: Result[],
    statisticsBySeat: (object | undefined)[],
  ): GameResult {
    const { id: tableId, gamekey, members, createdAt, startedAt = createdAt, endedAt } = table;
    const thinking = table.pace === 'slow' ? undefined : this.thinkingBySeat(tableId);
    const seats = results.map((result): SeatResult => {
      const seat = members.findIndex((member) => member.userId === result.userId);
      const { control } = at(members, seat);
      return {
        ...result,
        control: control === 'away' ? 'person' : control,
        statistics: statisticsBySeat[seat],
        thinkingMs: thinking?.get(seat),
      };
    });
    return { tableId, gamekey, endedAt, durationMs: thinking && endedAt - startedAt, seats };
  }

  save(games: GameResult[]): void {
    for (const game of games) for (const seat of game.seats) this.insert(game, seat);
  }

  rankingOf(tableId: string): Result[] {
    return this.ofTable(tableId).map(storedResult);
  }

  ofUser(userId: string, limit: number): ScoreRow[] {
    const query = sql.selectFrom('scores').selectAll().where('user_id', '=', userId);
    return this.db.all(query.orderBy('ended_at', 'desc').limit(limit));
  }

  ofTable(tableId: string): ScoreRow[] {
    const query = sql.selectFrom('scores').selectAll().where('table_id', '=', tableId);
    // Equals stay in the order in which they were written.
    return this.db.all(query.orderBy('position').orderBy(sql.dynamic.ref('rowid')));
  }

  private insert(game: GameResult, seat: SeatResult): void {
    this.db.runText(INSERT_SCORE, [
      game.tableId,
      seat.userId,
      seat.username,
      game.gamekey,
      seat.position,
      game.seats.length,
      seat.score,
      toJson(seat.breakdown),
      seat.control,
      toJson(seat.statistics),
      game.endedAt,
      flag(game.sample),
      seat.won === undefined ? null : flag(seat.won),
      toJson(seat.points),
      seat.rounds ?? null,
      game.durationMs ?? null,
      seat.rating?.before ?? null,
      seat.rating?.after ?? null,
    ]);
  }

  private thinkingBySeat(tableId: string): Map<number, number> {
    const query = sql
      .selectFrom('moves')
      .select((move) => [
        'seat',
        move.fn.sum<number>(move('answered_at', '-', move.ref('offered_at'))).as('ms'),
      ])
      .where('table_id', '=', tableId);
    return new Map(this.db.all(query.groupBy('seat')).map(({ seat, ms }) => [seat, ms]));
  }
}
