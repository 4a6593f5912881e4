import { refuseAtTable } from '../../src/catalogue/table/phrases';
import type { Refusal } from '../../src/protocol/outcome';
import type { Move } from '../engine/match';
import { isPerson } from '../engine/members';
import { NO_UNDO } from '../engine/undo';
import type { TableRecord } from '../store/tables';

/** An undo restarts its player's clock, so without a bound one could keep a timed table waiting for ever. */
export const UNDOS_IN_A_ROW = 10;

const TOO_MANY = refuseAtTable('CannotUndo', 'refused.undo.tooMany');

/** What the table itself has against a seat's undo, whatever the rules say. */
export function refuseUndo({ undo, undos }: TableRecord, seat: number): Refusal | undefined {
  if (undo === false) return NO_UNDO;
  return undos?.seat === seat && undos.count >= UNDOS_IN_A_ROW ? TOO_MANY : undefined;
}

/** Counts a seat's undos under a turn limit, until another person moves or a later round begins. */
export function countUndos(
  { undos, turnLimitMs, members }: TableRecord,
  { seat, kind }: Move,
  round: number,
): Partial<TableRecord> {
  if (kind === 'undo' && turnLimitMs && members.filter(isPerson).length > 1) {
    const earlier = undos?.seat === seat ? undos : { count: 0, round };
    return { undos: { seat, count: earlier.count + 1, round: earlier.round } };
  }
  if (!undos || kind) return {};
  const isAnothersMove = seat !== undos.seat && members[seat]?.control === 'person';
  return isAnothersMove || round > undos.round ? { undos: undefined } : {};
}
