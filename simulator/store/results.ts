import { at } from '../../src/catalogue/lists';
import type { GameCore, Rules } from '../games/kit/rules';
import { type Database, sql } from './database';
import type { Schema } from './schema';
import type { TableRecord } from './tables';

export type ScoreRow = Schema['scores'];
export type FinishedTable = TableRecord & { endedAt: number };

const toJson = (value: unknown): string | null =>
  value === undefined ? null : JSON.stringify(value);

export class ResultStore {
  constructor(private readonly db: Database) {}

  /** Runs in the transaction of a game's last move, so a result is recorded exactly once. */
  save(table: FinishedTable, rules: Rules, game: GameCore): void {
    const rows = (rules.results(game) ?? []).map((result): ScoreRow => {
      const seat = table.members.findIndex((member) => member.userId === result.userId);
      const { control } = at(table.members, seat);
      return {
        table_id: table.id,
        user_id: result.userId,
        username: result.username,
        gamekey: table.gamekey,
        position: result.position,
        players: table.seats,
        score: result.score,
        breakdown: toJson(result.breakdown),
        control: control === 'away' ? 'person' : control,
        statistics: toJson(rules.statistics?.(game, seat)),
        ended_at: table.endedAt,
      };
    });
    this.db.run(sql.insertInto('scores').values(rows));
  }

  ofUser(userId: string, limit: number): ScoreRow[] {
    const query = sql.selectFrom('scores').selectAll().where('user_id', '=', userId);
    return this.db.all(query.orderBy('ended_at', 'desc').limit(limit));
  }

  ofTable(tableId: string): ScoreRow[] {
    return this.db.all(
      sql.selectFrom('scores').selectAll().where('table_id', '=', tableId).orderBy('position'),
    );
  }
}
