import { expect } from 'vitest';
import think from '../../simulator/bots/worker';

/** Searches in the test's own thread, and answers only when told to. */
export function handThinker() {
  const waiting = [];
  const tasks = [];
  return {
    /** All that it was ever asked. */
    tasks,
    think(task) {
      tasks.push(task);
      return new Promise((resolve, reject) =>
        waiting.push({ task, resolve, reject, answer: () => resolve(think(task)) }),
      );
    },
    /** The oldest question that has not been taken yet. */
    async next() {
      await expect.poll(() => waiting.length).toBeGreaterThan(0);
      return waiting.shift();
    },
  };
}
