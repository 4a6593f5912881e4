import { refuseAtTable } from '../../src/catalogue/table/phrases';
import type { Refusal } from '../../src/protocol/outcome';
import type { Move } from '../engine/match';
import { isPerson } from '../engine/members';
import type { Rules } from '../engine/rules';
import { NO_UNDO } from '../engine/undo';
import type { TableRecord } from '../store/tables';

/** An undo restarts its player's clock, so without a bound one could keep a timed table waiting for ever. */
export const UNDOS_IN_A_ROW = 10;

const TOO_MANY = refuseAtTable('CannotUndo', 'refused.undo.tooMany');

const refuseOneMore = ({ undos }: TableRecord, seat: number): Refusal | undefined =>
  undos?.seat === seat && undos.count >= UNDOS_IN_A_ROW ? TOO_MANY : undefined;

/** A play that is given up half-way restarts the clock too, and so counts as an undo. */
const goesBack = (rules: Rules, { kind, action }: Move): boolean =>
  kind === 'undo' || !!rules.undo?.cancelsPlay?.(action);

/** What the table itself has against a seat's undo, whatever the rules say. */
export function refuseUndo(record: TableRecord, seat: number): Refusal | undefined {
  return record.undo === false ? NO_UNDO : refuseOneMore(record, seat);
}

/** The same, for a move that the rules have accepted. A bot's is never refused. */
export function refuseMove(rules: Rules, record: TableRecord, move: Move): Refusal | undefined {
  return goesBack(rules, move) && !move.isBots ? refuseOneMore(record, move.seat) : undefined;
}

/** Counts a seat's undos under a turn limit, until another person moves or a later round begins. */
export function countUndos(
  rules: Rules,
  { undos, turnLimitMs, members }: TableRecord,
  move: Move,
): Partial<TableRecord> {
  const { seat, kind } = move;
  const round = rules.round(move.match.game);
  if (goesBack(rules, move) && turnLimitMs && members.filter(isPerson).length > 1) {
    const earlier = undos?.seat === seat ? undos : { count: 0, round };
    return { undos: { seat, count: earlier.count + 1, round: earlier.round } };
  }
  if (!undos || kind) return {};
  const isAnothersMove = seat !== undos.seat && members[seat]?.control === 'person';
  return isAnothersMove || round > undos.round ? { undos: undefined } : {};
}
