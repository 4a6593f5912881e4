import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { messageOf, UserError } from '../UserError';
import { type Migrated, migrateWithBackup } from './backups';
import { ChatStore } from './chats';
import { Database, sql, StorageError } from './database';
import { EmailChangeStore } from './emailChanges';
import { GuestStore } from './guests';
import { HuntStore } from './hunts';
import { LadderStore } from './ladder';
import { MailStore } from './mails';
import { MatchStore } from './matches';
import { NoticeStore } from './notices';
import { ResultStore } from './results';
import { SessionStore } from './sessions';
import { SubscriptionStore } from './subscriptions';
import { TableStore } from './tables';
import { TokenStore } from './tokens';
import { TurnStore } from './turns';
import { UserStore } from './users';

export const IN_MEMORY = ':memory:';

/** The file holds password hashes, and SQLite gives its side files the same mode. */
function createPrivately(file: string): void {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  writeFileSync(file, '', { flag: 'a', mode: 0o600 });
}

export class Store {
  readonly db: Database;
  /** Set when opening the file migrated it. */
  readonly migrated: Migrated | undefined;
  readonly users: UserStore;
  readonly guests: GuestStore;
  readonly chats: ChatStore;
  readonly tokens: TokenStore;
  readonly sessions: SessionStore;
  readonly emailChanges: EmailChangeStore;
  readonly tables: TableStore;
  readonly matches: MatchStore;
  readonly turns: TurnStore;
  readonly ladder: LadderStore;
  readonly results: ResultStore;
  readonly hunts: HuntStore;
  readonly mails: MailStore;
  readonly notices: NoticeStore;
  readonly subscriptions: SubscriptionStore;

  constructor(file: string) {
    try {
      if (file !== IN_MEMORY && !existsSync(file)) createPrivately(file);
      this.db = new Database(file);
      this.migrated = migrateWithBackup(this.db, file);
    } catch (error) {
      throw new UserError(`cannot open ${file}: ${messageOf(error)}`, { cause: error });
    }
    this.users = new UserStore(this.db);
    this.guests = new GuestStore(this.db);
    this.chats = new ChatStore(this.db);
    this.tokens = new TokenStore(this.db);
    this.sessions = new SessionStore(this.db);
    this.emailChanges = new EmailChangeStore(this.db);
    this.tables = new TableStore(this.db);
    this.matches = new MatchStore(this.db);
    this.turns = new TurnStore(this.db);
    this.ladder = new LadderStore(this.db);
    this.results = new ResultStore(this.db);
    this.hunts = new HuntStore(this.db);
    this.mails = new MailStore(this.db);
    this.notices = new NoticeStore(this.db);
    this.subscriptions = new SubscriptionStore(this.db);
  }

  transaction<T>(work: () => T): T {
    return this.db.transaction(work);
  }

  /** Where players reached the last server that ran on this database. */
  get publicUrl(): string | undefined {
    const query = sql.selectFrom('facts').select('value').where('name', '=', 'publicUrl');
    return this.db.first(query)?.value;
  }

  savePublicUrl(value: string): void {
    if (value !== this.publicUrl)
      this.db.run(sql.insertInto('facts').orReplace().values({ name: 'publicUrl', value }));
  }

  /** Keeps other processes out until `close`. False when one has the database open. */
  claim(): boolean {
    try {
      this.db.waitForLocks(0);
      this.db.exec('PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT');
      return true;
    } catch (error) {
      if (!(error instanceof StorageError && error.isLocked)) throw error;
      this.db.exec('PRAGMA locking_mode = NORMAL');
      return false;
    }
  }

  /** Deleted rows stay readable in the file's free pages until it is rewritten. */
  scrub(): void {
    this.db.exec('VACUUM; PRAGMA wal_checkpoint(TRUNCATE)');
  }

  /** The driver's `close` leaves the last writes in the side file, where a plain copy would miss them. */
  checkpoint(): void {
    this.db.exec('PRAGMA wal_checkpoint(TRUNCATE)');
  }

  close(): void {
    this.db.close();
  }
}
