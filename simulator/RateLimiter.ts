export interface Rate {
  /** How many may come at once. */
  burst: number;
  /** How long it takes to earn one back. */
  everyMs: number;
}

const SWEEP_ABOVE = 10_000;

/** A token bucket for each key. */
export class RateLimiter {
  /** When each key's bucket will be full again. */
  private readonly fullAt = new Map<string, number>();
  private sweepAbove = SWEEP_ABOVE;

  constructor(private readonly rate: Rate) {}

  /** Spends one attempt, and says whether there was one to spend. */
  take(key: string): boolean {
    const now = Date.now();
    const fullAt = Math.max(now, this.fullAt.get(key) ?? 0) + this.rate.everyMs;
    if (fullAt - now > this.rate.burst * this.rate.everyMs) return false;
    this.fullAt.set(key, fullAt);
    if (this.fullAt.size > this.sweepAbove) this.sweep(now);
    return true;
  }

  /** Gives back an attempt that turned out to be legitimate. */
  refund(key: string): void {
    this.fullAt.set(key, (this.fullAt.get(key) ?? 0) - this.rate.everyMs);
  }

  private sweep(now: number): void {
    for (const [key, fullAt] of this.fullAt) if (fullAt <= now) this.fullAt.delete(key);
    this.sweepAbove = Math.max(SWEEP_ABOVE, 2 * this.fullAt.size);
  }
}
