import { join } from 'node:path';
import { readSamples } from '../../simulator/demo/samples';
import { recordGames } from '../../simulator/ladder/ladder';
import { Store } from '../../simulator/store/store';
import { range } from '../../src/catalogue/lists';
import { call, TestClient } from '../support/client';
import { spawnSimulator } from '../support/process';
import { inFolder, percentile, printTable, verdict } from './support';

const GAMES = 100_000;
const GAMES_PER_TRANSACTION = 10_000;
const PLAYERS = 1000;
const CALLS = 30;
const TARGET_MS = 50;
const HOUR_MS = 3_600_000;

/** The sample results, dealt again and again. The first player, who is returned, is in every game. */
function fill(file: string) {
  const store = new Store(file);
  const samples = readSamples();
  const users = store.transaction(() =>
    range(PLAYERS).map((number) =>
      store.users.add({
        username: `banc${number}`,
        email: `banc${number}@tablee.example`,
        passwordHash: '',
        canPlay7wonders: true,
      }),
    ),
  );
  const finish = (number: number) => {
    const tableId = String(number).padStart(8, '0');
    const endedAt = (number + 1) * HOUR_MS;
    const seats = samples[number % samples.length].map((result, seat) => {
      const { _id, username } = users[seat === 0 ? 0 : 1 + ((number + seat * 211) % (PLAYERS - 1))];
      return { ...result, userId: _id, username, control: 'person', thinkingMs: HOUR_MS / 4 };
    });
    store.tables.save({
      id: tableId,
      gamekey: 'terraforming',
      kind: 'live',
      status: 'finished',
      createdAt: endedAt - HOUR_MS,
      endedAt,
      seats: seats.length,
      seed: tableId,
      host: null,
      members: [],
    });
    return { tableId, gamekey: 'terraforming', endedAt, durationMs: HOUR_MS, seats };
  };
  for (let first = 0; first < GAMES; first += GAMES_PER_TRANSACTION) {
    store.transaction(() =>
      recordGames(
        store,
        range(GAMES_PER_TRANSACTION).map((index) => finish(first + index)),
      ),
    );
  }
  const user = { ...users[0], token: store.tokens.issue(users[0]._id, 'session') };
  store.close();
  return user;
}

async function measure(name: string, ask: () => Promise<unknown>) {
  const times = [];
  while (times.length < CALLS) {
    const start = performance.now();
    await ask();
    times.push(performance.now() - start);
  }
  const worst = Math.max(...times);
  return {
    Answer: name,
    'Median (ms)': percentile(times, 0.5).toFixed(1),
    'Worst (ms)': worst.toFixed(1),
    [`Worst under ${TARGET_MS} ms`]: verdict(worst < TARGET_MS),
  };
}

export default function history() {
  return inFolder(async (dataDir) => {
    const start = performance.now();
    const user = fill(join(dataDir, 'hosted.db'));
    const seconds = (performance.now() - start) / 1000;
    const { url, stop } = await spawnSimulator(['--data-dir', dataDir, '--hosted']);
    const get = async (path: string) => {
      const { status, body } = await call(url, 'GET', path, user);
      if (status !== 200) throw new Error(`${path} answered ${status}`);
      return body;
    };
    const openLobby = async () => {
      const client = new TestClient(url, user);
      await client.until(() => client.last('games'));
      client.close();
    };
    try {
      // Node loads its HTTP client on first use, which is not the server's time.
      await get('/health');
      const rows = [
        await measure('Lobby: connection to first `games`', openLobby),
        await measure('History', () => get(`/connectedPlayers/${user._id}`)),
        await measure('Ladder', () => get('/ladder/terraformingMars')),
        await measure('General statistics', () => get('/terraforming/stats')),
        await measure('A player’s statistics', () => get(`/terraforming/stats/user/${user._id}`)),
      ];
      const { nbGames, users } = await get('/terraforming/stats');
      console.log(
        `${nbGames} games of ${users.length} players, stored in ${seconds.toFixed(0)} s. ${CALLS} calls each, as a player of every game.\n`,
      );
      printTable(rows);
    } finally {
      await stop();
    }
  });
}
