import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ServerClock } from './ServerClock';

const HOUR = 3_600_000;
const SERVER = 1_800_000_000_000;

beforeEach(() => void vi.useFakeTimers({ now: 0 }));
afterEach(() => void vi.useRealTimers());

/** The date moves, and the steady clock does not. */
const jump = (ms: number) => vi.setSystemTime(Date.now() + ms);

test('runs on from the server’s word, whatever the device’s date is or becomes', () => {
  const clock = new ServerClock();
  clock.set(SERVER);
  vi.advanceTimersByTime(5000);
  jump(HOUR);
  expect(clock.now()).toBe(SERVER + 5000);
});

test('counts the time for which a phone slept, once', () => {
  const clock = new ServerClock();
  clock.set(SERVER);
  clock.follow(true);
  vi.advanceTimersByTime(5000);
  jump(HOUR);
  expect(clock.now()).toBe(SERVER + HOUR + 5000);
  clock.follow(false);
  expect(clock.now()).toBe(SERVER + HOUR + 5000);
});

test('does not add a sleep to a word that came after it', () => {
  const clock = new ServerClock();
  clock.follow(true);
  jump(HOUR);
  clock.set(SERVER);
  clock.follow(false);
  expect(clock.now()).toBe(SERVER);
});
