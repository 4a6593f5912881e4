import type { Match } from '../engine/match';
import type { TableEvent, TableRecord } from '../store/tables';

/** The table's events, with one more, placed after the last entry of the match's journal. */
export function withEvent(
  { events = [] }: TableRecord,
  match: Match | undefined,
  event: Omit<TableEvent, 'after'>,
): TableEvent[] {
  const after = match?.game.journal.at(-1)?.id ?? 0;
  // After a rewind, what came later has happened by now.
  const earlier = events.map((other) => ({ ...other, after: Math.min(other.after, after) }));
  return [...earlier, { ...event, after }];
}

/** A seat changes hands, and the journal says so. */
export function withControl(
  record: TableRecord,
  match: Match | undefined,
  userId: string,
  control: 'person' | 'away' | 'left',
): Partial<TableRecord> {
  return {
    members: record.members.map((member) =>
      member.userId === userId ? { ...member, control } : member,
    ),
    events: withEvent(record, match, { kind: control, userId }),
  };
}
