import { StorageError } from '../store/database';
import type { Notice, StoredNotice } from '../store/notices';
import type { Call } from '../tables/calls';
import type { TableHost } from '../tables/TableHost';
import { Courier, type CourierOptions } from './Courier';
import { noticeKeys } from './keys';
import { newsOf } from './news';

/** A visible page that nobody has touched for this long has been walked away from. */
export const IDLE_MS = 120_000;
/** The time that someone who only watches gets to reach for the page, or a page to reconnect. */
export const GLANCE_MS = 15_000;
/** A touch that comes sooner after a call may be the end of an earlier gesture. */
export const REACTION_MS = 3000;
/** How often a notice that is held back is thought about again. */
export const RECHECK_MS = 5000;
export const PUSH_RETRY_DELAYS_MS = [30_000, 300_000, 1_800_000];
/** A table may empty and fill again, which is news again, but no more often than this. */
export const REFILL_MS = 3_600_000;
/** An account has one notice on its way at a time, so a slow service holds up only its own users. */
export const ACCOUNTS_AT_ONCE = 32;

/** Within one turn, a notice follows only those before it here. */
const REASONS: Notice['reason'][] = ['full', 'turn', 'hurry', 'over'];

/** What the sockets know of who is in front of a table. */
export interface Onlookers {
  /** When a player last touched one of their visible pages of it. Undefined if they have none. */
  touchedAt: (gameId: string, userId: string) => number | undefined;
  onTouch: (listener: (gameId: string, userId: string, at: number) => void) => void;
}

interface NotifierOptions extends CourierOptions {
  host: TableHost;
  onlookers: Onlookers;
}

interface Pending extends Notice {
  calledAt: number;
  retryDelaysMs: number[];
  cancel?: () => void;
}

const seatOf = (tableId: string, userId: string): string => `${tableId} ${userId}`;

function repeats(call: Pending, last: StoredNotice | undefined): boolean {
  if (last?.turn !== call.turn || last.status === 'owed') return false;
  if (call.reason === 'full') return call.calledAt - last.calledAt < REFILL_MS;
  return REASONS.indexOf(call.reason) <= REASONS.indexOf(last.reason);
}

/**
 * Decides when a table's call becomes a notice: once, and not while its player is looking. It is
 * held until they show that they have seen the table, or are gone without having done so.
 */
export class Notifier {
  private readonly courier: Courier;
  private readonly pending = new Map<string, Pending>();
  /** Those that only wait for room to leave, oldest first. */
  private readonly queue = new Set<Pending>();
  private readonly busyAccounts = new Set<string>();
  private isClosed = false;

  constructor(private readonly options: NotifierOptions) {
    this.courier = new Courier(options);
    options.host.on('call', (call) => this.hear(call));
    options.onlookers.onTouch((gameId, userId, at) => {
      const notice = this.pending.get(seatOf(gameId, userId));
      if (!notice) this.forgetIfGone(gameId, userId);
      else if (at >= notice.calledAt + REACTION_MS) this.step(notice, () => this.end(notice));
    });
  }

  /** Makes the keys on a first start, and takes up what the last run had not told. */
  resume(): void {
    const { store, host } = this.options;
    noticeKeys(store);
    for (const { status, ...stored } of store.notices.unsettled()) {
      const notice = this.adopt(stored, stored.calledAt);
      this.later(notice, GLANCE_MS, () => {
        if (status === 'owed') return this.review(notice);
        // The push may have gone through, so it is not sent again. In doubt, the mail is.
        const record = host.recordOf(notice.tableId);
        if (record) this.courier.mail(notice, record);
        this.end(notice);
      });
    }
  }

  close(): void {
    this.isClosed = true;
    for (const notice of this.pending.values()) this.drop(notice);
    this.courier.close();
  }

  private hear({ record, userId, reason, turn }: Call): void {
    const { store, clock } = this.options;
    const notice = this.adopt({ tableId: record.id, userId, reason, turn }, clock.now());
    this.step(notice, () => {
      const isNews =
        this.courier.canReach(userId, record) &&
        !repeats(notice, store.notices.latest(record.id, userId));
      if (!isNews) return this.drop(notice);
      store.notices.owe(notice, notice.calledAt);
      // The table tells its own players first.
      setImmediate(() => this.step(notice, () => this.review(notice)));
    });
  }

  /** Whoever comes for a turn and finds it taken back waits to be told again. */
  private forgetIfGone(tableId: string, userId: string): void {
    const { store, host } = this.options;
    const last = store.notices.latest(tableId, userId);
    if (last && last.reason !== 'full' && !newsOf(host, last)) store.notices.forget(last);
  }

  private review(notice: Pending): void {
    if (this.isWatched(notice)) return this.later(notice, RECHECK_MS, () => this.review(notice));
    const { host, store } = this.options;
    const { userId } = notice;
    if (this.busyAccounts.has(userId) || this.busyAccounts.size >= ACCOUNTS_AT_ONCE)
      return void this.queue.add(notice);
    const news = newsOf(host, notice);
    if (!news) {
      store.notices.forget(notice);
      return this.drop(notice);
    }
    this.busyAccounts.add(userId);
    void this.courier
      .deliver(news)
      .catch((error: unknown) => {
        this.options.report(error, 'notices');
        return false;
      })
      .then((isDone) => {
        this.busyAccounts.delete(userId);
        this.step(notice, () => (isDone ? this.drop(notice) : this.retry(notice)));
        this.advanceQueue();
      });
  }

  private isWatched({ tableId, userId, calledAt }: Pending): boolean {
    const { onlookers, clock } = this.options;
    const touchedAt = onlookers.touchedAt(tableId, userId);
    if (touchedAt === undefined) return false;
    return clock.now() < Math.max(touchedAt + IDLE_MS, calledAt + GLANCE_MS);
  }

  private retry(notice: Pending): void {
    const delayMs = notice.retryDelaysMs.shift();
    if (delayMs === undefined) this.end(notice);
    else this.later(notice, delayMs, () => this.review(notice));
  }

  private advanceQueue(): void {
    for (const notice of this.queue) {
      if (this.busyAccounts.size >= ACCOUNTS_AT_ONCE) return;
      if (this.busyAccounts.has(notice.userId)) continue;
      this.queue.delete(notice);
      this.step(notice, () => this.review(notice));
    }
  }

  /** A seat has one notice pending: the latest. */
  private adopt(notice: Notice, calledAt: number): Pending {
    const seat = seatOf(notice.tableId, notice.userId);
    const earlier = this.pending.get(seat);
    if (earlier) this.drop(earlier);
    const adopted = { ...notice, calledAt, retryDelaysMs: [...PUSH_RETRY_DELAYS_MS] };
    this.pending.set(seat, adopted);
    return adopted;
  }

  private end(notice: Pending): void {
    this.options.store.notices.mark(notice, 'told');
    this.drop(notice);
  }

  private drop(notice: Pending): void {
    notice.cancel?.();
    this.queue.delete(notice);
    this.pending.delete(seatOf(notice.tableId, notice.userId));
  }

  private later(notice: Pending, delayMs: number, work: () => void): void {
    notice.cancel?.();
    notice.cancel = this.options.clock.after(delayMs, () => this.step(notice, work));
  }

  /** Runs `work` if the notice still stands, and again later if the store fails. */
  private step(notice: Pending, work: () => void): void {
    if (this.isClosed || this.pending.get(seatOf(notice.tableId, notice.userId)) !== notice) return;
    try {
      work();
    } catch (error) {
      this.options.report(error, 'notices');
      if (error instanceof StorageError) this.later(notice, RECHECK_MS, work);
      else this.drop(notice);
    }
  }
}
