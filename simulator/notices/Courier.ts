import type { Agent } from 'node:https';
import { DAY, HOUR } from '../../src/catalogue/durations';
import type { Clock } from '../Clock';
import type { MailQueue } from '../mail/MailQueue';
import type { Notice } from '../store/notices';
import type { Store } from '../store/store';
import type { TableRecord } from '../store/tables';
import { isSlow } from '../tables/tempo';
import type { News } from './news';
import { PushSender } from './PushSender';
import { mailStatusOf } from './turnMail';
import { pushedNotice } from './wording';

/** How long a notice is worth showing on a device that was off. */
const LIFETIME_MS = { live: HOUR, slow: 7 * DAY };

export interface CourierOptions {
  store: Store;
  clock: Clock;
  mailQueue: MailQueue | undefined;
  publicUrl: () => string;
  report: (error: unknown, where: string) => void;
  pushAgent?: Agent;
}

/** Takes a notice to a person: to all their devices, or else by mail. */
export class Courier {
  private readonly sender: PushSender;
  private isClosed = false;

  constructor(private readonly options: CourierOptions) {
    const report: CourierOptions['report'] = (error, where) => {
      if (!this.isClosed) options.report(error, where);
    };
    this.sender = new PushSender({ ...options, report });
  }

  canReach(userId: string, record: TableRecord): boolean {
    return this.canMail(userId, record) || this.options.store.subscriptions.of(userId).length > 0;
  }

  /** Resolves to false when nothing went through, and a later try might. */
  async deliver(news: News): Promise<boolean> {
    const { store } = this.options;
    const { userId, record, leftMs = Infinity } = news;
    const devices = store.subscriptions.of(userId);
    if (devices.length === 0) return this.mail(news, record) || this.settle(news);
    const language = store.users.byId(userId)?.language;
    const lifetimeMs = Math.min(leftMs, LIFETIME_MS[record.pace ?? 'live']);
    store.notices.mark(news, 'pushing');
    const deliveries = await Promise.all(
      devices.map(async (device) => {
        const notice = await pushedNotice(news, [language, device.language]);
        const delivery = this.isClosed
          ? 'failed'
          : await this.sender.send(device, notice, lifetimeMs);
        if (this.isClosed) return delivery;
        this.record(() => {
          if (delivery === 'sent') this.settle(news);
          if (delivery === 'dead') store.subscriptions.remove(userId, device.endpoint);
        });
        return delivery;
      }),
    );
    if (this.isClosed || deliveries.includes('sent') || this.mail(news, record)) return true;
    if (!deliveries.includes('failed')) return this.settle(news);
    store.notices.mark(news, 'owed');
    return false;
  }

  /** Returns whether a mail was queued. */
  mail(notice: Notice, record: TableRecord): boolean {
    const { store, mailQueue } = this.options;
    if (!this.canMail(notice.userId, record)) return false;
    const mail = store.transaction(() => {
      this.settle(notice);
      return store.mails.add(notice.userId, notice.reason, notice);
    });
    void mailQueue?.send(mail);
    return true;
  }

  close(): void {
    this.isClosed = true;
    this.sender.close();
  }

  private settle(notice: Notice): true {
    this.options.store.notices.mark(notice, 'told');
    return true;
  }

  /** A push that has left must not be sent again because its outcome could not be written. */
  private record(write: () => void): void {
    try {
      write();
    } catch (error) {
      this.options.report(error, 'notices');
    }
  }

  private canMail(userId: string, record: TableRecord): boolean {
    const { store, mailQueue } = this.options;
    return !!mailQueue && isSlow(record) && mailStatusOf(store, store.users.byId(userId)) === 'on';
  }
}
