type Errand = () => void;

/**
 * Runs what tables do by themselves, one errand a turn of the event loop. Node runs every timer
 * that is due before it reads a socket, so on a busy server a person would wait for all the bots.
 */
export class Errands {
  private readonly due = new Set<Errand>();
  private isRunning = false;

  /** Gives a way to call it off. */
  after(delayMs: number, task: Errand): () => void {
    // Its own function, so that a task given twice runs twice.
    const errand = (): void => task();
    const timer = setTimeout(() => {
      this.due.add(errand);
      if (!this.isRunning) this.runNext();
    }, delayMs);
    return () => {
      clearTimeout(timer);
      this.due.delete(errand);
    };
  }

  private runNext(): void {
    const [errand] = this.due;
    this.isRunning = errand !== undefined;
    if (!errand) return;
    this.due.delete(errand);
    setImmediate(() => this.runNext());
    errand();
  }
}
