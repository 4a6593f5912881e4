/** The time, and timers that follow it. Tests give a server one that they wind by hand. */
export interface Clock {
  /** Milliseconds since 1970. */
  now: () => number;
  /** Returns the function that cancels the task. */
  after: (delayMs: number, task: () => void) => () => void;
}

export const systemClock: Clock = {
  now: () => Date.now(),
  after(delayMs, task) {
    const timer = setTimeout(task, delayMs).unref();
    return () => clearTimeout(timer);
  },
};
