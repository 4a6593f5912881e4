import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright';
import { findChromium } from '../../scripts/chromium.mjs';
import { Store } from '../../simulator/store/store';
import { range } from '../../src/catalogue/lists';
import { spawnSimulator } from '../support/process';

const MS_PER_CLOCK_TICK = 10;

export function printTable(rows: object[]) {
  const lines = [
    Object.keys(rows[0]),
    Object.keys(rows[0]).map(() => '---'),
    ...rows.map(Object.values),
  ];
  console.log(lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n'));
}

export const verdict = (isMet: boolean) => (isMet ? 'met' : 'MISSED');
export const percentile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

/** User and system time of all of a process's threads. Linux only. */
export function cpuMs(pid: number) {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
  return (Number(fields[11]) + Number(fields[12])) * MS_PER_CLOCK_TICK;
}

export const peakMemoryMb = (pid: number) =>
  Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024;

export async function inFolder<T>(work: (folder: string) => Promise<T>) {
  const folder = mkdtempSync(join(tmpdir(), 'tablee-bench-'));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** The built simulator on loopback. `accounts` signed-in players are made for it. */
export function withSimulator<T>(
  { accounts = 0, flags = [] },
  work: (simulator, users) => Promise<T>,
) {
  return inFolder(async (dataDir) => {
    const store = new Store(join(dataDir, 'demo.db'));
    const users = store.transaction(() =>
      range(accounts).map((number) => {
        const user = store.users.add({
          username: `banc${number}`,
          email: `banc${number}@tablee.example`,
          passwordHash: '',
          canPlay7wonders: true,
        });
        return { ...user, token: store.tokens.issue(user._id, 'session') };
      }),
    );
    store.close();
    const simulator = await spawnSimulator(['--data-dir', dataDir, ...flags]);
    try {
      return await work(simulator, users);
    } finally {
      await simulator.stop();
    }
  });
}

/** Runs `work` with a way to open a phone-sized page whose cache is empty, or one unlike it. */
export async function withPhones<T>(work: (newPhone) => Promise<T>) {
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    return await work((unlike = {}) =>
      browser.newPage({
        viewport: { width: 390, height: 844 },
        hasTouch: true,
        isMobile: true,
        ...unlike,
      }),
    );
  } finally {
    await browser.close();
  }
}

export async function slowDown(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
}
