import type { ChatMessage } from '../../src/protocol/chat';
import { type Database, sql } from './database';

/** The author of a row that only keeps a number. */
const NOBODY = '';

/** What was said at each table. */
export class ChatStore {
  constructor(private readonly db: Database) {}

  add(tableId: string, said: Omit<ChatMessage, 'id'>): ChatMessage {
    const message = { id: this.lastNumber(tableId) + 1, ...said };
    const row = { table_id: tableId, number: message.id, user_id: said.userId };
    this.db.run(sql.insertInto('chats').values({ ...row, message: JSON.stringify(message) }));
    return message;
  }

  /** Oldest first. */
  latest(tableId: string, limit: number): ChatMessage[] {
    const query = sql.selectFrom('chats').select('message').where('table_id', '=', tableId);
    return this.db
      .all(query.where('user_id', '!=', NOBODY).orderBy('number', 'desc').limit(limit))
      .map(({ message }) => JSON.parse(message) as ChatMessage)
      .reverse();
  }

  byAuthor(userId: string): (ChatMessage & { tableId: string })[] {
    const query = sql.selectFrom('chats').selectAll().where('user_id', '=', userId);
    return this.db
      .all(query)
      .map((row) => ({ ...(JSON.parse(row.message) as ChatMessage), tableId: row.table_id }))
      .sort((a, b) => a.at - b.at);
  }

  /** The numbers stay taken: an open page ignores a message whose number it has seen. */
  forgetAuthor(userId: string): void {
    const erased = sql.updateTable('chats').set({ user_id: NOBODY, message: '' });
    this.db.run(erased.where('user_id', '=', userId));
  }

  private lastNumber(tableId: string): number {
    const query = sql.selectFrom('chats').select('number').where('table_id', '=', tableId);
    return this.db.first(query.orderBy('number', 'desc').limit(1))?.number ?? 0;
  }
}
