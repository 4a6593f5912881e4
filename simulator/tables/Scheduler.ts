import type { Clock } from '../Clock';
import type { TurnStore } from '../store/turns';

/** A crash loses the uptime since it was saved, so it is saved more often as a deadline nears. */
const PULSE = { shareOfWait: 1 / 20, shortestMs: 1000, longestMs: 60_000 };
/** A timer that is this late shows that the machine slept, or that its date was set. */
const ASLEEP_MS = 30_000;
/** For a table that could not do what was due. */
export const STUCK_TABLE_MS = 60_000;

interface SchedulerOptions {
  turns: TurnStore;
  clock: Clock;
  onWake: (gameId: string) => void;
  onError: (error: unknown) => void;
}

/**
 * The one timer behind every deadline. Deadlines are stored as readings of the uptime, a clock
 * that stands still while the server is down, so a start has none to rewrite.
 */
export class Scheduler {
  private downMs: number;
  private isRunning = false;
  private timer: { at: number; cancel: () => void } | undefined;

  constructor(private readonly options: SchedulerOptions) {
    const now = options.clock.now();
    this.downMs = now - (options.turns.uptime ?? now);
  }

  get uptime(): number {
    this.noticeSleep();
    return this.options.clock.now() - this.downMs;
  }

  /** The date at which the uptime will reach this reading. */
  dateOf(reading: number): number {
    this.noticeSleep();
    return reading + this.downMs;
  }

  start(): void {
    this.isRunning = true;
    this.wakeIn(0);
  }

  /** Told of each wake once it is stored. */
  expect(wake: number): void {
    const pauseMs = this.pauseBefore(wake);
    if (!this.timer || this.uptime + pauseMs < this.timer.at) this.wakeIn(pauseMs);
  }

  stop(): void {
    const { timer, uptime } = this;
    this.isRunning = false;
    this.timer = undefined;
    timer?.cancel();
    const { turns, onError } = this.options;
    try {
      if (timer && turns.nextWake()) turns.saveUptime(uptime);
    } catch (error) {
      onError(error);
    }
  }

  private noticeSleep(): void {
    const lateMs = this.timer ? this.options.clock.now() - this.downMs - this.timer.at : 0;
    if (lateMs > ASLEEP_MS) this.downMs += lateMs;
  }

  private pauseBefore(wake: number): number {
    const waitMs = Math.max(0, wake - this.uptime);
    const pulseMs = Math.max(PULSE.shortestMs, Math.round(waitMs * PULSE.shareOfWait));
    return Math.min(waitMs, pulseMs, PULSE.longestMs);
  }

  private wakeIn(delayMs: number): void {
    if (!this.isRunning) return;
    const at = this.uptime + delayMs;
    this.timer?.cancel();
    this.timer = { at, cancel: this.options.clock.after(delayMs, () => this.wake()) };
  }

  /** One table a turn of the event loop. */
  private wake(): void {
    const { turns, onWake, onError } = this.options;
    const { uptime } = this;
    this.timer = undefined;
    try {
      const first = turns.nextWake();
      if (!first) return;
      turns.saveUptime(uptime);
      if (first.wake <= uptime) {
        onWake(first.tableId);
        turns.postpone(first.tableId, uptime, uptime + STUCK_TABLE_MS);
      }
      const next = turns.nextWake();
      if (next) this.expect(next.wake);
    } catch (error) {
      onError(error);
      this.wakeIn(PULSE.shortestMs);
    }
  }
}
