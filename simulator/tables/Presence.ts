/** Knows which players have been without a connection for long enough to be replaced. */
export class Presence {
  private readonly timers = new Map<string, NodeJS.Timeout>();
  private readonly longGone = new Set<string>();

  constructor(
    private readonly absenceMs: number,
    private readonly onChange: () => void,
  ) {}

  isLongGone(userId: string): boolean {
    return this.longGone.has(userId);
  }

  arrive(userId: string): void {
    clearTimeout(this.timers.get(userId));
    this.timers.delete(userId);
    if (this.longGone.delete(userId)) this.onChange();
  }

  depart(userId: string): void {
    if (this.timers.has(userId)) return;
    const timer = setTimeout(() => {
      this.longGone.add(userId);
      this.onChange();
    }, this.absenceMs);
    this.timers.set(userId, timer.unref());
  }

  stop(): void {
    for (const timer of this.timers.values()) clearTimeout(timer);
  }
}
