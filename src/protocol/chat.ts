import * as v from 'valibot';

export const CHAT_LENGTH = 500;

/** Counts code points, so that an emoji is not two characters. */
export function isTooLong(text: string): boolean {
  return [...text].length > CHAT_LENGTH;
}

/** What can be said with one tap. Each reader gets it in their own language. */
export const QUICK_PHRASES = [
  'hello',
  'goodLuck',
  'wellPlayed',
  'oops',
  'oneMoment',
  'thanks',
] as const;
export type QuickPhrase = (typeof QUICK_PHRASES)[number];

/** Added: what a player sends. `text` is there even for a quick phrase. */
export const chatDraftSchema = v.object({
  text: v.string(),
  quick: v.optional(v.picklist(QUICK_PHRASES)),
});
export type ChatDraft = v.InferOutput<typeof chatDraftSchema>;

/** Added: what the table's players get, as it is said and again at each connection. */
export interface ChatMessage extends ChatDraft {
  /** Rises with each message of a table. */
  id: number;
  userId: string;
  username: string;
  /** Milliseconds since 1970. */
  at: number;
}
