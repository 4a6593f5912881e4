import type { Refusal } from '../../src/protocol/outcome';
import type { GameState, Result, TableInfo } from '../../src/protocol/state';
import { type Match, type Move, startMatch, viewWithResults } from '../engine/match';
import type { Member } from '../engine/members';
import { orderOf } from '../engine/ordering';
import type { Rules } from '../engine/rules';
import type { Share } from '../engine/sharing';
import { undoInfo } from '../engine/undo';
import type { TableRecord } from '../store/tables';
import { loadGame, prepareMove } from './storedPlay';
import { type TurnContext, TurnKeeper } from './TurnKeeper';
import { countUndos, refuseMove, refuseUndo } from './undoAllowance';

/** What a table must store, and what `apply` does once that is safe. */
export interface GameChange {
  changes: Partial<TableRecord>;
  write?: () => void;
  apply: () => void;
}

/** The game at a live table. It only plans its changes: the table stores them, and tells of them. */
export class LiveGame {
  /** Undefined until the start. */
  match: Match | undefined;
  readonly keeper: TurnKeeper;
  private results: Result[] | undefined;
  private hasJustAllowedUndo = false;

  constructor(
    private readonly rules: Rules,
    private readonly context: TurnContext,
  ) {
    this.keeper = new TurnKeeper(rules, context);
  }

  /** Gives the record as it then stands, since a game that is damaged goes back. */
  load(stored: TableRecord, onDamage: (damage: Error) => void): TableRecord {
    const { record, match, results, damage } = loadGame(this.context.store, this.rules, stored);
    this.match = match;
    this.results = results;
    if (damage) onDamage(damage);
    this.keeper.load(record, match);
    return record;
  }

  viewFor(seat: number | null, share: Share): GameState | undefined {
    return this.match && viewWithResults(this.rules, this.match, seat, this.results, share);
  }

  /** What a player alone is told: their undo, and their standing order. */
  infoFor(record: TableRecord, seat: number): Pick<TableInfo, 'canUndo' | 'undoId' | 'order'> {
    if (!this.match) return {};
    const order = orderOf(this.rules, this.match, seat);
    return {
      ...(refuseUndo(record, seat) ? { canUndo: false } : undoInfo(this.match, seat)),
      ...(order && { order }),
    };
  }

  /** True once after each play that can be taken back. */
  takeUndoPause(): boolean {
    const { hasJustAllowedUndo } = this;
    this.hasJustAllowedUndo = false;
    return hasJustAllowedUndo;
  }

  planStart(record: TableRecord, members: Member[]): GameChange {
    const { rules, context } = this;
    const startedAt = context.clock.now();
    const match = startMatch(rules, members, record.seed, {
      now: startedAt,
      options: record.options,
    });
    return this.plan(record, { members, status: 'playing', startedAt }, match, () =>
      context.store.matches.saveSnapshot(record.id, match, rules),
    );
  }

  planMove(
    record: TableRecord,
    played: { before: Match; move: Move; now: number },
    alongside: Partial<TableRecord> = {},
  ): GameChange | Refusal {
    const { rules, context } = this;
    const { move } = played;
    const refusal = refuseMove(rules, record, move);
    if (refusal) return refusal;
    const stored = prepareMove(context.store, rules, record, played);
    const changes = { ...alongside, ...countUndos(rules, record, move), ...stored.changes };
    let results: Result[] | undefined;
    const planned = this.plan(record, changes, move.match, () => (results = stored.write()));
    return {
      ...planned,
      apply: () => {
        this.results = results;
        this.hasJustAllowedUndo =
          !move.kind &&
          !refuseUndo({ ...record, ...changes }, move.seat) &&
          !!undoInfo(move.match, move.seat).canUndo;
        planned.apply();
      },
    };
  }

  /** A change of the game or of its seats, with who is then awaited. */
  plan(
    record: TableRecord,
    changes: Partial<TableRecord>,
    match: Match,
    write?: () => void,
  ): GameChange {
    const turns = this.keeper.plan({ ...record, ...changes }, match);
    const writeBoth = (): void =>
      this.context.store.transaction(() => {
        write?.();
        turns.write?.();
      });
    return {
      changes,
      write: turns.write ? writeBoth : write,
      apply: () => {
        this.match = match;
        turns.apply();
      },
    };
  }
}
