import type { LogEntry } from '../../../protocol/state';

/** How far the viewer has read the journal. */
export interface Reading {
  userId: string;
  /** The viewer's offers, by value. Empty while they have none. */
  decision: string;
  /** The id of the latest entry received. */
  latest: number;
  /** The id of the latest entry that was there when the viewer last answered a decision. */
  seen: number;
}

/** An entry in my name that also targets me, such as an income, tells of no move of mine. */
export function lastMoveIn(log: readonly LogEntry[], userId: string): number {
  return (
    log.findLast((entry) => entry.userId === userId && !entry.targets?.includes(userId))?.id ?? 0
  );
}

/**
 * Follows the journal from one state to the next, and gives `before` back when nothing changed.
 * Only answering a decision shows that I was looking. The journal alone is a guess, kept for a first
 * state or a jump, since it also speaks in my name while I am away.
 */
export function follow(
  before: Reading | undefined,
  log: readonly LogEntry[],
  userId: string,
  decision: string,
): Reading {
  const latest = log.at(-1)?.id ?? 0;
  const now = { userId, decision, latest };
  if (before?.userId !== userId || latest < before.latest || (log[0]?.id ?? 0) > before.latest + 1)
    return { ...now, seen: lastMoveIn(log, userId) };
  if (decision === before.decision)
    return latest === before.latest ? before : { ...before, latest };
  return { ...now, seen: before.decision ? before.latest : before.seen };
}

/** What was done to the viewer and is still unseen, the most pressing last: others' deeds, by date. */
export function alertsIn(log: readonly LogEntry[], { userId, seen }: Reading): LogEntry[] {
  return log
    .filter((entry) => entry.id > seen && entry.targets?.includes(userId))
    .sort((a, b) => Number(a.userId !== userId) - Number(b.userId !== userId));
}
