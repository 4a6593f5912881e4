import type { Phrasebook } from '../../src/catalogue/language/phrasebook';
import { at } from '../../src/catalogue/lists';
import { phrasebook as tablePhrasebook } from '../../src/catalogue/table/phrases';
import type { Id } from '../../src/protocol/action';
import type { Phrase } from '../../src/protocol/phrase';
import { LOG_LENGTH, type LogEntry, tellsOfUndo } from '../../src/protocol/state';
import type { GameCore, JournalEntry, Sentence } from './state';

export interface Details {
  /** The card it is about. */
  card?: Id;
  /** The seats it was done to. */
  targets?: number[];
  /** What only the seat itself reads, in place of the phrase and the card. */
  secret?: Sentence;
}

/** Writes in a draft's journal what a seat did, or with a null seat what the game did. */
export function note(
  draft: GameCore,
  seat: number | null,
  phrase: Phrase,
  { targets, ...details }: Details = {},
): void {
  if (draft.isImagined) return;
  const userIdOf = (index: number): string => at(draft.players, index).userId;
  const id = (draft.journal.at(-1)?.id ?? 0) + 1;
  const entry: JournalEntry = { id, phrase, ...details };
  if (seat !== null) entry.userId = userIdOf(seat);
  if (targets) entry.targets = targets.map(userIdOf);
  draft.journal.push(entry);
  if (draft.journal.length > LOG_LENGTH) draft.journal.shift();
}

/**
 * An entry never changes, and goes to every seat with each of the next states. Worded each time,
 * a journal costs 0.5 ms a move at four seats: a third of the whole move.
 */
const wordings = new WeakMap<Sentence, LogEntry>();

/** The journal as a viewer reads it, in French. */
export function journalFor(
  phrasebook: Phrasebook,
  { journal, players }: GameCore,
  viewerId: string | undefined,
): LogEntry[] {
  function word({ secret, ...shared }: JournalEntry, sentence: Sentence): LogEntry {
    const entry = sentence === secret ? { ...shared, ...secret } : shared;
    const { parts } = tellsOfUndo(entry) ? tablePhrasebook : phrasebook;
    const wording = 'parts' in entry ? entry : { ...entry, parts: parts(entry.phrase, players) };
    wordings.set(sentence, wording);
    return wording;
  }
  return journal.map((entry) => {
    const isAuthor = viewerId !== undefined && entry.userId === viewerId;
    const sentence = entry.secret && isAuthor ? entry.secret : entry;
    return wordings.get(sentence) ?? word(entry, sentence);
  });
}
