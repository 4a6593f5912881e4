/**
 * The server's time: its last word, plus what has passed since. The device's date may be wrong, or
 * be set meanwhile, so it only measures the sleep that stops a phone's steady clock.
 */
export class ServerClock {
  private offset = 0;
  private hiddenAt: { date: number; steady: number } | undefined;

  readonly now = (): number => this.offset + performance.now() + this.sleptMs();

  set(now: number): void {
    this.offset = now - performance.now() - this.sleptMs();
  }

  /** To be told each time that the page is hidden or shown. */
  follow(isHidden: boolean): void {
    this.offset += this.sleptMs();
    this.hiddenAt = isHidden ? { date: Date.now(), steady: performance.now() } : undefined;
  }

  /** Tells itself, until the function that it returns is called. */
  followPage(): () => void {
    const follow = (): void => this.follow(document.visibilityState === 'hidden');
    follow();
    document.addEventListener('visibilitychange', follow);
    return () => document.removeEventListener('visibilitychange', follow);
  }

  private sleptMs(): number {
    if (!this.hiddenAt) return 0;
    const { date, steady } = this.hiddenAt;
    return Math.max(0, Date.now() - date - (performance.now() - steady));
  }
}
