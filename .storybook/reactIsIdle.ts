import { unstable_IdlePriority, unstable_scheduleCallback } from 'scheduler';

/** A deferred render changes nothing for many frames, so only React's own queue tells of it. */
export const reactIsIdle = (): Promise<void> =>
  new Promise((idle) => unstable_scheduleCallback(unstable_IdlePriority, () => idle()));
