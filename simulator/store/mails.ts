import { at } from '../../src/catalogue/lists';
import { type Database, sql } from './database';
import type { Notice } from './notices';
import type { LinkPurpose, NoticeReason, WarningPurpose } from './schema';

export type OwedMail = { id: number; userId: string; recipient: string | null } & (
  | { purpose: LinkPurpose | WarningPurpose; tableId: null }
  | { purpose: NoticeReason; tableId: string; turn: number }
);

const FIELDS = [
  'id',
  'user_id as userId',
  'purpose',
  'table_id as tableId',
  'turn',
  'recipient',
] as const;

/** The mails that were promised and have not left, so that a restart loses none. */
export class MailStore {
  constructor(private readonly db: Database) {}

  add(userId: string, purpose: OwedMail['purpose'], about?: Notice): OwedMail {
    const row = { user_id: userId, purpose, table_id: about?.tableId, turn: about?.turn };
    return at(this.db.all(sql.insertInto('mails').values(row).returning(FIELDS)), 0) as OwedMail;
  }

  /** For a mail that must reach this address, whatever the account's is by then. */
  addFor(recipient: string, userId: string, purpose: LinkPurpose | WarningPurpose): OwedMail {
    const row = { user_id: userId, purpose, recipient };
    return at(this.db.all(sql.insertInto('mails').values(row).returning(FIELDS)), 0) as OwedMail;
  }

  isOwed(id: number): boolean {
    return this.db.first(sql.selectFrom('mails').select('id').where('id', '=', id)) !== undefined;
  }

  withdraw(userId: string, purpose: LinkPurpose): void {
    this.db.run(
      sql.deleteFrom('mails').where('user_id', '=', userId).where('purpose', '=', purpose),
    );
  }

  all(): OwedMail[] {
    return this.db.all(sql.selectFrom('mails').select(FIELDS)) as OwedMail[];
  }

  remove(id: number): void {
    this.db.run(sql.deleteFrom('mails').where('id', '=', id));
  }
}
