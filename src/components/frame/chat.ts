import { createContext } from 'react';
import type { ChatDraft, ChatMessage } from '../../protocol/chat';
import type { Outcome } from '../../protocol/outcome';

/** A table's chat, and what one reader has made of it. */
export interface Chat {
  /** Oldest first. */
  messages: ChatMessage[];
  /** The id of the last message that the reader has seen. */
  readUpTo: number;
  /** The ids of those whose messages the reader hides. */
  muted: string[];
  /** Posts a message. Resolves to the server's acknowledgement or refusal. */
  onSend: (draft: ChatDraft) => Promise<Outcome>;
  /** Given the id of the latest message that has been seen. */
  onRead: (id: number) => void;
  /** Given everyone whose messages are now hidden, by user id. */
  onMute: (muted: string[]) => void;
}

export function unreadIn({ messages, readUpTo, muted }: Chat, readerId: string): ChatMessage[] {
  return messages.filter(
    ({ id, userId }) => id > readUpTo && userId !== readerId && !muted.includes(userId),
  );
}

/** How any part of a screen opens the chat. Undefined where there is none. */
export const ChatAccess = createContext<{ unread: number; onOpen: () => void } | undefined>(
  undefined,
);
