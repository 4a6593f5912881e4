import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { issueLink } from '../accounts/links';
import { StorageError } from '../store/database';
import type { OwedMail } from '../store/mails';
import type { Store } from '../store/store';
import type { Mailer } from './mailer';
import { mailWithLink } from './wording';

const SECOND = 1000;
export const RETRY_DELAYS_MS = [2, 10, 60, 300, 900, 3600].map((seconds) => seconds * SECOND);

interface QueueOptions {
  store: Store;
  mailer: Mailer;
  publicUrl: () => string;
  report: (error: unknown, where: string) => void;
  retryDelaysMs?: number[];
}

/** `deferred`: it only has to wait. `failed`: the mail server refused it, or is out of reach. */
export type Attempt = 'sent' | 'deferred' | 'failed';

const replyCodeOf = (error: unknown): number =>
  (error as { responseCode?: number }).responseCode ?? 0;

/** Sends the stored mails behind the answers that promised them, and tries again when one fails. */
export class MailQueue {
  private readonly closing = new AbortController();

  constructor(private readonly options: QueueOptions) {
    // Each mail that waits listens to it.
    setMaxListeners(0, this.closing.signal);
  }

  /** For what the last run left unsent. */
  resume(): void {
    for (const mail of this.options.store.mails.all()) void this.send(mail);
  }

  /** Resolves to how the first attempt fared. It never rejects. */
  async send(
    mail: OwedMail,
    delays = this.options.retryDelaysMs ?? RETRY_DELAYS_MS,
  ): Promise<Attempt> {
    const { store, mailer, publicUrl, report } = this.options;
    try {
      const user = store.users.byId(mail.userId);
      // Made at each attempt, so that a late mail's link still has its whole lifetime.
      if (user) {
        const link = issueLink(store, publicUrl(), user, mail.purpose);
        await mailer.send(await mailWithLink(user, mail.purpose, link));
      }
    } catch (error) {
      if (this.closing.signal.aborted) return 'failed';
      const [delay, ...later] = replyCodeOf(error) >= 500 ? [] : delays;
      report(error, delay === undefined ? 'mail, given up' : 'mail, to be tried again');
      if (delay === undefined) this.settle(mail, false);
      else this.after(delay, () => this.send(mail, later));
      const isPassing = replyCodeOf(error) > 0 || error instanceof StorageError;
      return delay !== undefined && isPassing ? 'deferred' : 'failed';
    }
    this.settle(mail, true);
    return 'sent';
  }

  close(): void {
    this.closing.abort();
  }

  private after(delayMs: number, work: () => unknown): void {
    sleep(delayMs, undefined, { signal: this.closing.signal, ref: false }).then(
      work,
      () => undefined,
    );
  }

  private settle({ id, userId, purpose }: OwedMail, hasLeft: boolean): void {
    const { store, report } = this.options;
    if (this.closing.signal.aborted) return;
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
