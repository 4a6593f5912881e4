import { execSync, fork } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createRandom } from '../../simulator/engine/random';
import { RULES } from '../../simulator/games/registry';
import { isAllowed } from '../../src/protocol/action';
import { WITH_PATCHES } from '../../src/protocol/followStates';
import { INTRO } from '../../src/protocol/state';
import { createTable, TestClient } from '../support/client';
import { cpuMs, inFolder, percentile, printTable, verdict, withSimulator } from './support';

const PEERS = resolve('tests/bench/peers');
const SEATS = 4;
const WARM_UP_MOVES = 1000;
const ROUNDS = 10;
const MOVES_PER_ROUND = 250;
const MOST_TABLES = 80;
const MOST_BYTES = 1000;

const statesOf = ({ frames }) =>
  frames.filter(({ event, payload }) => event === 'state' && payload.state !== INTRO).length;

/** Whole games between four sockets, one move at a time, for at least `moves` moves. */
async function playGames({ url, users, query }, rules, moves: number) {
  const samples = [];
  while (samples.length < moves) {
    const players = users.splice(0, SEATS);
    const gameId = await createTable(url, players[0].token, {
      gamekey: rules.key,
      seats: SEATS,
      seed: users.length,
    });
    const clients = players.map(
      (user) => new TestClient(url, user, { query: { table: gameId, ...query } }),
    );
    const received = clients.map(() => 0);
    for (const [seat, { socket }] of clients.entries())
      socket.io.engine.on('data', (data) => (received[seat] += Buffer.byteLength(data)));
    for (const client of clients) await client.join(gameId);
    const step = async (client, ...message) => {
      received.fill(0);
      const outcome = await client.send(...message);
      if (!outcome.ok) throw new Error(outcome.message);
      // Every seat gets the same number of states, and the mover's came before its answer.
      const due = statesOf(client);
      await Promise.all(clients.map((seat) => seat.until(() => statesOf(seat) >= due)));
      for (const { frames } of clients) frames.length = 0;
    };
    await step(clients[0], 'start');
    while (!clients[0].state.results) {
      const mover = clients.find((client) => client.actions.some(isAllowed));
      await step(
        mover,
        'action',
        rules.bot(mover.state, mover.user._id, createRandom(`${samples.length}`)),
      );
      const { state } = clients[samples.length % SEATS];
      samples.push({
        state,
        bytes: Buffer.byteLength(JSON.stringify(state)),
        received: [...received],
      });
    }
    for (const client of clients) client.close();
  }
  return samples;
}

function typicalOf(samples) {
  const mean = samples.reduce((total, { bytes }) => total + bytes, 0) / samples.length;
  return samples.toSorted((a, b) => Math.abs(a.bytes - mean) - Math.abs(b.bytes - mean))[0];
}

/** A peer holds a real state of the game's mean size, and each move changes one number in it. */
async function startPeer(kind: string, folder: string) {
  const start = (script: string, ...args: string[]) =>
    fork(join(PEERS, script), [kind, folder, ...args], {
      execArgv: [],
      env: { ...process.env, NODE_ENV: 'production' },
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    });
  const server = start('server.mjs');
  const [port] = await once(server, 'message');
  const players = start('players.mjs', String(port));
  await once(players, 'message');
  return {
    pid: server.pid,
    async play(moves: number) {
      players.send(moves);
      await once(players, 'message');
      return moves;
    },
    stop: () => Promise.all([players, server].map((child) => child.kill() && once(child, 'exit'))),
  };
}

/** The servers take turns, so that a machine whose speed drifts slows them all alike. */
async function msPerMove(servers) {
  const totals = servers.map(() => ({ ms: 0, moves: 0 }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, { pid, play }] of servers.entries()) {
      const before = cpuMs(pid);
      totals[index].moves += await play(MOVES_PER_ROUND);
      totals[index].ms += cpuMs(pid) - before;
    }
  }
  return totals.map(({ ms, moves }) => ms / moves);
}

/** A simulator whose players connect with `query`. It keeps the samples of its warming up. */
function withPlayers(rules, query: object, work) {
  return withSimulator({ accounts: SEATS * MOST_TABLES }, async ({ url, pid }, users) => {
    const play = (moves: number) => playGames({ url, users, query }, rules, moves);
    const samples = await play(WARM_UP_MOVES);
    return work({ pid, samples, play: async (moves: number) => (await play(moves)).length });
  });
}

function withPeers(state: object, work) {
  return inFolder(async (folder) => {
    writeFileSync(join(folder, 'state.json'), JSON.stringify(state));
    const peers = [];
    try {
      for (const kind of ['bare', 'memory', 'flatfile']) peers.push(await startPeer(kind, folder));
      for (const peer of peers) await peer.play(WARM_UP_MOVES);
      return await work(peers);
    } finally {
      await Promise.all(peers.map((peer) => peer.stop()));
    }
  });
}

function measure(rules) {
  return withPlayers(rules, WITH_PATCHES, (patched) =>
    withPlayers(rules, {}, (whole) =>
      withPeers(typicalOf(whole.samples).state, async (peers) => ({
        received: [patched, whole].map(({ samples }) =>
          samples.flatMap(({ received }) => received),
        ),
        costs: await msPerMove([patched, whole, ...peers]),
      })),
    ),
  );
}

const kB = (bytes: number) => (bytes / 1000).toFixed(2);

export default async function () {
  if (!existsSync(join(PEERS, 'node_modules')))
    execSync('npm ci --ignore-scripts --loglevel error', { cwd: PEERS, stdio: ['ignore', 2, 2] });
  const [costRows, byteRows] = [[], []];
  for (const rules of Object.values(RULES)) {
    const { received, costs } = await measure(rules);
    const [ms, wholeMs, bare, memory, flatFile] = costs;
    const [patches, states] = received;
    costRows.push({
      Game: rules.key,
      'Tablée, ms': ms.toFixed(2),
      'With whole states': wholeMs.toFixed(2),
      'Bare socket.io': bare.toFixed(2),
      'boardgame.io in memory': memory.toFixed(2),
      'With FlatFile': flatFile.toFixed(2),
      'Tablée ÷ in memory': (ms / memory).toFixed(2),
      Target: verdict(ms < memory),
    });
    byteRows.push({
      Game: rules.key,
      'Whole states, median kB': kB(percentile(states, 0.5)),
      'Patches, median kB': kB(percentile(patches, 0.5)),
      'Patches, 95th percentile kB': kB(percentile(patches, 0.95)),
      Target: verdict(percentile(patches, 0.5) <= MOST_BYTES),
    });
  }
  printTable(costRows);
  console.log();
  printTable(byteRows);
}
