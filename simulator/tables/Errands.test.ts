import { setImmediate as nextTurn } from 'node:timers/promises';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Errands } from './Errands';

// Turns of the event loop stay real.
beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => void vi.useRealTimers());

test('errands that fall due together run in order, one a turn of the event loop', async () => {
  const [errands, done] = [new Errands(), []];
  for (const name of 'abc') errands.after(700, () => done.push(name));
  vi.advanceTimersByTime(699);
  expect(done).toEqual([]);
  vi.advanceTimersByTime(1);
  expect(done).toEqual(['a']);
  await nextTurn();
  expect(done).toEqual(['a', 'b']);
  await nextTurn();
  expect(done).toEqual(['a', 'b', 'c']);
});

test('an errand can be called off before it is due, and while it waits its turn', async () => {
  const [errands, done] = [new Errands(), []];
  const [, early, late] = [...'abcd'].map((name) => errands.after(700, () => done.push(name)));
  early();
  vi.advanceTimersByTime(700);
  late();
  await nextTurn();
  await nextTurn();
  expect(done).toEqual(['a', 'd']);
});
