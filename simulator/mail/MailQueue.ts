import type { Mail, User } from '../../src/protocol/rest';
import { issueLink } from '../accounts/links';
import type { Clock } from '../Clock';
import { StorageError } from '../store/database';
import type { OwedMail } from '../store/mails';
import type { Notice } from '../store/notices';
import type { Store } from '../store/store';
import type { Mailer } from './mailer';
import { mailWithLink, warningMail } from './wording';

const SECOND = 1000;
export const RETRY_DELAYS_MS = [2, 10, 60, 300, 900, 3600].map((seconds) => seconds * SECOND);

interface QueueOptions {
  store: Store;
  mailer: Mailer;
  clock: Clock;
  /** Undefined when there is nothing left to say. */
  writeNotice: (notice: Notice, user: User) => Promise<Mail | undefined>;
  publicUrl: () => string;
  studioName?: string;
  report: (error: unknown, where: string) => void;
  retryDelaysMs?: number[];
}

/** `deferred`: it only has to wait. `failed`: the mail server refused it, or is out of reach. */
export type Attempt = 'sent' | 'deferred' | 'failed';

const replyCodeOf = (error: unknown): number =>
  (error as { responseCode?: number }).responseCode ?? 0;

/** Sends the stored mails behind the answers that promised them, and tries again when one fails. */
export class MailQueue {
  private isClosed = false;

  constructor(private readonly options: QueueOptions) {}

  /** For what the last run left unsent. */
  resume(): void {
    for (const mail of this.options.store.mails.all()) void this.send(mail);
  }

  /** Resolves to how the first attempt fared. It never rejects. */
  async send(
    mail: OwedMail,
    delays = this.options.retryDelaysMs ?? RETRY_DELAYS_MS,
  ): Promise<Attempt> {
    const { store, mailer, clock, report } = this.options;
    try {
      // It may have been withdrawn since the last attempt.
      const user = store.mails.isOwed(mail.id) && store.users.byId(mail.userId);
      const written = user && (await this.write(mail, user));
      if (written) await mailer.send(written);
    } catch (error) {
      if (this.isClosed) return 'failed';
      const [delay, ...later] = replyCodeOf(error) >= 500 ? [] : delays;
      report(error, delay === undefined ? 'mail, given up' : 'mail, to be tried again');
      if (delay === undefined) this.settle(mail, false);
      else clock.after(delay, () => this.isClosed || void this.send(mail, later));
      const isPassing = replyCodeOf(error) > 0 || error instanceof StorageError;
      return delay !== undefined && isPassing ? 'deferred' : 'failed';
    }
    this.settle(mail, true);
    return 'sent';
  }

  close(): void {
    this.isClosed = true;
  }

  /** At each attempt, so that a late mail's link has its whole lifetime, and its news is true. */
  private write(mail: OwedMail, user: User): Promise<Mail | undefined> {
    const { store, publicUrl, studioName, writeNotice } = this.options;
    if (mail.tableId !== null) return writeNotice({ ...mail, reason: mail.purpose }, user);
    const reader = { ...user, email: mail.recipient ?? user.email };
    if (mail.purpose === 'emailAsked' || mail.purpose === 'emailChanged')
      return warningMail(reader, mail.purpose, publicUrl(), studioName);
    const link = issueLink(store, publicUrl(), user, mail.purpose);
    return mailWithLink(reader, mail.purpose, link, studioName);
  }

  private settle({ id, userId, purpose }: OwedMail, hasLeft: boolean): void {
    const { store, report } = this.options;
    if (this.isClosed) return;
    try {
      store.transaction(() => {
        store.mails.remove(id);
        // The home page then offers to send it again.
        if (!hasLeft && purpose === 'verify') store.users.update(userId, { verify_mail_at: null });
      });
    } catch (error) {
      // At worst the mail is sent once more, after a restart.
      report(error, 'mail');
    }
  }
}
