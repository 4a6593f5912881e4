import type { ChatMessage } from '../../src/protocol/chat';
import { type Database, sql } from './database';

/** What was said at each table. */
export class ChatStore {
  constructor(private readonly db: Database) {}

  add(tableId: string, said: Omit<ChatMessage, 'id'>): ChatMessage {
    const message = { id: (this.latest(tableId, 1)[0]?.id ?? 0) + 1, ...said };
    const row = { table_id: tableId, number: message.id, user_id: said.userId };
    this.db.run(sql.insertInto('chats').values({ ...row, message: JSON.stringify(message) }));
    return message;
  }

  /** Oldest first. */
  latest(tableId: string, limit: number): ChatMessage[] {
    const query = sql.selectFrom('chats').select('message').where('table_id', '=', tableId);
    return this.db
      .all(query.orderBy('number', 'desc').limit(limit))
      .map(({ message }) => JSON.parse(message) as ChatMessage)
      .reverse();
  }

  forgetAuthor(userId: string): void {
    this.db.run(sql.deleteFrom('chats').where('user_id', '=', userId));
  }
}
