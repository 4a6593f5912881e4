import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { SearchPool } from '../../simulator/bots/SearchPool';
import { temporaryFolder } from '../support/simulator';

/** Does as its task says. */
const WORKER = `
  import { isMainThread } from 'node:worker_threads';
  export default function ({ does }) {
    if (does === 'throw') throw new Error('a faulty search');
    if (does === 'exit') process.exit(1);
    while (does === 'loop');
    return { isMainThread };
  }`;

const ANSWER = { isMainThread: false };

function poolOf(limits = {}) {
  const file = join(temporaryFolder(), 'worker.mjs');
  writeFileSync(file, WORKER);
  const report = vi.fn();
  const pool = new SearchPool(report, { threads: 1, worker: file, ...limits });
  onTestFinished(() => pool.close());
  return { pool, report, ask: (does?: string) => pool.think({ does }) };
}

test.each(['throw', 'exit'])('a thread that fails (%s) costs one answer', async (does) => {
  const { ask } = poolOf();
  const [failed, next] = await Promise.allSettled([ask(does), ask()]);
  expect(failed.status).toBe('rejected');
  expect(next).toEqual({ status: 'fulfilled', value: ANSWER });
});

test('a search that never ends is given up, and its thread replaced', async () => {
  const patience = new AbortController();
  const timeout = vi.spyOn(AbortSignal, 'timeout');
  onTestFinished(() => timeout.mockRestore());
  const { ask } = poolOf({ patienceMs: 60_000 });
  await ask();
  timeout.mockReturnValueOnce(patience.signal);
  const endless = ask('loop');
  expect(timeout).toHaveBeenLastCalledWith(60_000);
  patience.abort();
  await expect(endless).rejects.toThrow('aborted');
  expect(await ask()).toEqual(ANSWER);
});

test('past the queue’s length there is no answer, which is reported once', async () => {
  const { ask, report } = poolOf({ queue: 2 });
  const answers = await Promise.all([ask(), ask(), ask(), ask(), ask()]);
  expect(answers).toEqual([ANSWER, ANSWER, ANSWER, undefined, undefined]);
  expect(report).toHaveBeenCalledOnce();
  expect(await ask()).toEqual(ANSWER);
});

test('closing ends a search under way, quietly', async () => {
  const { pool, ask, report } = poolOf();
  await ask();
  const endless = ask('loop');
  await pool.close();
  expect([await endless, await ask()]).toEqual([undefined, undefined]);
  expect(report).not.toHaveBeenCalled();
});
