import * as v from 'valibot';
import { refuseAtTable } from '../../src/catalogue/table/phrases';
import { chatDraftSchema, isTooLong } from '../../src/protocol/chat';
import { ACCEPTED, isRefusal } from '../../src/protocol/outcome';
import { StorageError } from '../store/database';
import type { Store } from '../store/store';
import { NOT_SEATED, NOT_STORED, type Table } from '../tables/Table';
import type { Client } from './Client';
import { type Handler, MALFORMED, playedTable, TOO_FAST } from './context';

export const CHAT_RATE = { burst: 10, everyMs: 2000 };
/** How much of it a player is sent on arrival. */
export const CHAT_HISTORY = 200;

const NO_CHAT = refuseAtTable('NoChat', 'refused.noChat');
const EMPTY = refuseAtTable('EmptyMessage', 'refused.emptyMessage');
const TOO_LONG = refuseAtTable('MessageTooLong', 'refused.messageTooLong');

/** Stores what a player says, then tells the players. Spectators neither write nor read. */
export const chat: Handler = (context, message) => {
  const draft = v.safeParse(chatDraftSchema, message);
  if (!draft.success) return MALFORMED;
  const table = playedTable(context);
  if (isRefusal(table)) return table;
  const { client, store, audience, chats } = context;
  const member = table.memberOf(client.data.user._id);
  if (!member) return NOT_SEATED;
  if (table.record.kind !== 'live') return NO_CHAT;
  if (draft.output.text.trim() === '') return EMPTY;
  if (isTooLong(draft.output.text)) return TOO_LONG;
  const { userId, username } = member;
  if (!chats.take(userId)) return TOO_FAST;
  try {
    const said = store.chats.add(table.id, { userId, username, ...draft.output, at: Date.now() });
    for (const player of audience.playersAt(table)) player.emit('chat', said);
    return ACCEPTED;
  } catch (error) {
    if (error instanceof StorageError) return NOT_STORED;
    throw error;
  }
};

export function sendEarlierChat(store: Store, client: Client, table: Table): void {
  for (const message of store.chats.latest(table.id, CHAT_HISTORY)) client.emit('chat', message);
}
