import { statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { OWN_GAMES, RULES } from '../../simulator/games/registry';
import { Store } from '../../simulator/store/store';
import { TableHost } from '../../simulator/tables/TableHost';
import { range } from '../../src/catalogue/lists';
import { call } from '../support/client';
import { spawnSimulator } from '../support/process';
import { cpuMs, inFolder, peakMemoryMb, percentile, printTable, verdict } from './support';

const TABLES = 10_000;
const SEATS = 3;
const TABLES_PER_ACCOUNT = 20;
const MOVES = 6;
const STARTS = 5;
const IDLE_MS = 5000;
const TARGET = { mb: 50, ms: 1000 };

/** Real games of every title, a few moves in, each awaiting a person under a limit of three days. */
function fill(file: string, tables: number) {
  const store = new Store(file);
  const onError = (error) => {
    throw error;
  };
  const host = new TableHost({ store, games: OWN_GAMES, botDelayMs: 0, absenceMs: 0, onError });
  const users = store.transaction(() =>
    range((TABLES * SEATS) / TABLES_PER_ACCOUNT).map((number) => {
      const username = `banc${number}`;
      const email = `${username}@tablee.example`;
      const user = store.users.add({ username, email, passwordHash: '', canPlay7wonders: true });
      return { userId: user._id, username };
    }),
  );
  const titles = Object.values(RULES);
  function open(number: number) {
    const first = Math.floor(number / TABLES_PER_ACCOUNT) * SEATS;
    const players = users.slice(first, first + SEATS);
    const { key: gamekey, bot } = titles[number % titles.length];
    const tempo = { pace: 'slow', turnLimitMs: 3 * 86_400_000 };
    const { gameId } = host.create(players[0], { gamekey, seats: SEATS, seed: number, ...tempo });
    host.visit(gameId, (table) => {
      for (const player of players) host.join(table, player, {});
      table.start(players[0].userId);
      for (const move of range(MOVES)) {
        const [{ userId }] = table.turns;
        const outcome = table.act(userId, bot(table.stateFor(userId), userId, [1, 2, 3, move]));
        if (!outcome.ok) throw new Error(outcome.message);
      }
    });
  }
  store.transaction(() => range(tables).forEach(open));
  const token = store.tokens.issue(users[0].userId, 'session');
  host.close();
  store.close();
  return token;
}

async function start(dataDir: string, token: string, tables: number) {
  const began = performance.now();
  const { url, pid, stop } = await spawnSimulator(['--data-dir', dataDir, '--hosted']);
  try {
    await call(url, 'GET', '/health');
    const startMs = performance.now() - began;
    const cpuAtStart = cpuMs(pid);
    await sleep(IDLE_MS);
    const idleCpuMs = cpuMs(pid) - cpuAtStart;
    const asked = performance.now();
    const { body } = await call(url, 'GET', '/me/tables', { token });
    if (body.tables.length !== Math.min(tables, TABLES_PER_ACCOUNT))
      throw new Error(`My games lists ${body.tables.length} tables`);
    return { startMs, idleCpuMs, listMs: performance.now() - asked, mb: peakMemoryMb(pid) };
  } finally {
    await stop();
  }
}

const measure = (tables: number) =>
  inFolder(async (dataDir) => {
    const file = join(dataDir, 'hosted.db');
    const token = fill(file, tables);
    const runs = [];
    while (runs.length < STARTS) runs.push(await start(dataDir, token, tables));
    const median = (name: string) =>
      percentile(
        runs.map((run) => run[name]),
        0.5,
      );
    return {
      Tables: tables,
      'Start to first answer (ms)': Math.round(median('startMs')),
      'Peak memory (MB)': Number(median('mb').toFixed(1)),
      [`CPU in the next ${IDLE_MS / 1000} s (ms)`]: median('idleCpuMs'),
      'My games (ms)': median('listMs').toFixed(1),
      'Database (MB)': Math.round(statSync(file).size / 2 ** 20),
    };
  });

export default async function slow() {
  const [none, many] = [await measure(0), await measure(TABLES)];
  printTable([none, many]);
  const added = (column: string) => many[column] - none[column];
  const [ms, mb] = [added('Start to first answer (ms)'), added('Peak memory (MB)')];
  console.log(`\nMedians of ${STARTS} starts.`);
  console.log(`Added to the start: ${ms} ms; at most ${TARGET.ms}: ${verdict(ms <= TARGET.ms)}.`);
  console.log(`Added memory: ${mb.toFixed(1)} MB; under ${TARGET.mb}: ${verdict(mb < TARGET.mb)}.`);
}
