import { join } from 'node:path';
import { readSamples } from '../../simulator/demo/samples';
import { recordGames } from '../../simulator/ladder/ladder';
import { Store } from '../../simulator/store/store';
import { range } from '../../src/catalogue/lists';
import { call, TestClient } from '../support/client';
import { spawnSimulator } from '../support/process';
import { inFolder, percentile, printTable, verdict } from './support';

const LARGE = { games: 100_000, players: 10_000 };
const TENTH = { games: 10_000, players: 1000 };
const GAMES_PER_TRANSACTION = 10_000;
const CALLS = 30;
/** What the two may differ by, and still be as quick to a person. */
const SLACK_MS = 2;
const HOUR_MS = 3_600_000;

/** The sample results, dealt again and again. The first player, who is returned, is in every game. */
function fill(file: string, { games, players }: typeof LARGE) {
  const store = new Store(file);
  const samples = readSamples();
  const users = store.transaction(() =>
    range(players).map((number) =>
      store.users.add({
        username: `banc${number}`,
        email: `banc${number}@tablee.example`,
        passwordHash: '',
        canPlay7wonders: true,
        admin: number === 0,
      }),
    ),
  );
  const finish = (number: number) => {
    const tableId = String(number).padStart(8, '0');
    const endedAt = (number + 1) * HOUR_MS;
    const seats = samples[number % samples.length].map((result, seat) => {
      const { _id, username } = users[seat === 0 ? 0 : 1 + ((number + seat * 211) % (players - 1))];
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
  for (let first = 0; first < games; first += GAMES_PER_TRANSACTION) {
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

/** A hosted server on a database of that size, and what the app asks of it. */
function withServer(size: typeof LARGE, work) {
  return inFolder(async (dataDir) => {
    const user = fill(join(dataDir, 'hosted.db'), size);
    const { url, stop } = await spawnSimulator(['--data-dir', dataDir, '--hosted']);
    const get = (path: string) => async () => {
      const { status, body } = await call(url, 'GET', path, user);
      if (status !== 200) throw new Error(`${path} answered ${status}`);
      return body;
    };
    const openLobby = async () => {
      const client = new TestClient(url, user);
      await client.until(() => client.last('games'));
      client.close();
      return client.frames;
    };
    try {
      // Node loads its HTTP client on first use, which is not the server's time.
      await get('/health')();
      return await work({
        'Lobby: connection to first `games`': openLobby,
        History: get(`/connectedPlayers/${user._id}`),
        Ladder: get('/ladder/terraformingMars?limit=50'),
        'General statistics': get('/terraforming/stats?limit=200'),
        'A search for one player': get('/terraforming/stats?limit=200&search=banc999'),
        'A player’s statistics': get(`/terraforming/stats/user/${user._id}`),
        'The admin’s list': get('/users?limit=200'),
        'The whole ladder, which the app does not ask for': get('/ladder/terraformingMars'),
      });
    } finally {
      await stop();
    }
  });
}

/** The two servers take turns, so that a machine whose speed drifts slows both alike. */
async function compare(name: string, asks: (() => Promise<unknown>)[]) {
  const times = asks.map(() => []);
  for (let round = 0; round < CALLS; round++) {
    for (const [index, ask] of asks.entries()) {
      const start = performance.now();
      await ask();
      times[index].push(performance.now() - start);
    }
  }
  const [tenth, large] = times.map((own) => percentile(own, 0.5));
  return {
    Answer: name,
    'A tenth, median ms': tenth.toFixed(1),
    'Full size, median ms': large.toFixed(1),
    'Full size, worst ms': Math.max(...times[1]).toFixed(1),
    'Full size, kB': (Buffer.byteLength(JSON.stringify(await asks[1]())) / 1000).toFixed(1),
    'As quick': verdict(large <= tenth + SLACK_MS),
  };
}

export default function history() {
  return withServer(TENTH, (tenth) =>
    withServer(LARGE, async (large) => {
      const rows = [];
      for (const name of Object.keys(large))
        rows.push(await compare(name, [tenth[name], large[name]]));
      printTable(rows);
    }),
  );
}
