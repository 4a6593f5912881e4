import { at } from '../../src/catalogue/lists';
import { LOG_LENGTH, type LogEntry } from '../../src/protocol/state';
import type { GameCore } from './rules';

export interface JournalEntry extends LogEntry {
  /** What only this entry's author reads, in place of `parts` and `card`. */
  secret?: Pick<LogEntry, 'parts' | 'card'>;
}

/** A journal sentence whose interpolated values are emphasised. */
export function say(plain: TemplateStringsArray, ...emphasised: (string | number)[]): string[] {
  const parts = plain.flatMap((text, index) => [text, String(emphasised[index] ?? '')]);
  return parts.slice(0, parts.at(-2) === '' ? -2 : -1);
}

interface Details extends Pick<JournalEntry, 'card' | 'secret'> {
  /** The seats it was done to. */
  targets?: number[];
}

/** Writes in a draft's journal what a seat did, or with a null seat what the game did. */
export function note(
  draft: GameCore,
  seat: number | null,
  parts: string[],
  { targets, ...details }: Details = {},
): void {
  const userIdOf = (index: number): string => at(draft.players, index).userId;
  const entry: JournalEntry = { id: (draft.journal.at(-1)?.id ?? 0) + 1, parts, ...details };
  if (seat !== null) entry.userId = userIdOf(seat);
  if (targets) entry.targets = targets.map(userIdOf);
  draft.journal.push(entry);
  if (draft.journal.length > LOG_LENGTH) draft.journal.shift();
}

export function journalFor(state: GameCore, viewerId: string | undefined): LogEntry[] {
  if (!state.journal.some(({ secret }) => secret)) return state.journal;
  return state.journal.map((entry) => {
    if (!entry.secret) return entry;
    const { secret, ...shared } = entry;
    return viewerId !== undefined && entry.userId === viewerId ? { ...shared, ...secret } : shared;
  });
}
