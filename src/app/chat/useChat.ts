import { useState } from 'react';
import type { Chat } from '../../components/frame/chat';
import type { TableHandle } from '../socket/useTable';
import { stored } from '../storage';

interface Marks {
  /** User ids. Whoever is muted stays so at the rematch. */
  muted: string[];
  /** The latest tables first, each with the id of its last message read. */
  read: [gameId: string, id: number][];
}

const TABLES_KEPT = 30;
const savedMarks = stored<Marks>('localStorage', 'tablee.chat');

function readMarks(): Marks {
  const { muted, read } = savedMarks.read() ?? {};
  return {
    muted: Array.isArray(muted) ? muted : [],
    read: Array.isArray(read) ? read.filter(Array.isArray) : [],
  };
}

/** A table's messages, with what this browser has read and whom it has muted. */
export function useChat(
  gameId: string,
  { messages = [], link }: Pick<TableHandle, 'messages' | 'link'>,
): Chat {
  const [marks, setMarks] = useState(readMarks);
  function save(changes: Partial<Marks>): void {
    savedMarks.write({ ...marks, ...changes });
    setMarks({ ...marks, ...changes });
  }
  return {
    messages,
    muted: marks.muted,
    readUpTo: marks.read.find(([table]) => table === gameId)?.[1] ?? 0,
    onSend: (draft) => new Promise((resolve) => link()?.say(draft, resolve)),
    onMute: (muted) => save({ muted }),
    onRead(id) {
      const others = marks.read.filter(([table]) => table !== gameId);
      save({ read: [[gameId, id], ...others.slice(0, TABLES_KEPT - 1)] });
    },
  };
}
