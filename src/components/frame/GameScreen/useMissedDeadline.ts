import { useState } from 'react';
import type { LogEntry } from '../../../protocol/state';
import type { ViewProps } from '../game';
import { lastMoveIn } from '../News/alerts';

const isTimeoutOf = (userId: string) => (entry: LogEntry) =>
  entry.userId === userId && entry.phrase?.key === 'table.timeout';

/** Whether a bot has decided for the viewer since they last showed that they were there. */
export function useMissedDeadline({
  state,
  userId,
}: ViewProps): [boolean, acknowledge: () => void] {
  const { log = [] } = state;
  const latest = log.findLast(isTimeoutOf(userId))?.id ?? 0;
  // On arrival, one that a move of theirs has followed is no news.
  const [known, setKnown] = useState(() => (latest > lastMoveIn(log, userId) ? 0 : latest));
  return [latest > known, () => setKnown(latest)];
}
