import { createClock } from '@sinonjs/fake-timers';

/** A clock for a simulator, which moves only when told to. */
export function handClock(start = Date.now()) {
  const time = createClock(start, Infinity);
  return {
    now: () => time.now,
    after(delayMs: number, task: () => void) {
      const timer = time.setTimeout(task, delayMs);
      return () => time.clearTimeout(timer);
    },
    /** Runs the timers that fall due on the way, in order. */
    advance: (milliseconds: number) => void time.tick(milliseconds),
    /** As when the machine sleeps: time passes, and timers wait. */
    sleep: (milliseconds: number) => time.setSystemTime(time.now + milliseconds),
  };
}
