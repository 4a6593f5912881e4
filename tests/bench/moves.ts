import { execSync, fork } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { isAllowed } from '../../src/protocol/action';
import { createRandom } from '../../simulator/games/kit/random';
import { RULES } from '../../simulator/games/registry';
import { createTable, TestClient } from '../support/client';
import { cpuMs, inFolder, printTable, verdict, withSimulator } from './support';

const PEERS = resolve('tests/bench/peers');
const SEATS = 4;
const WARM_UP_MOVES = 1000;
const MOVES = 1500;
const MOST_TABLES = 40;

/** Whole games between four sockets, one move at a time, for at least `moves` moves. */
async function playGames(url: string, rules, users, moves: number) {
  const samples = [];
  while (samples.length < moves) {
    const clients = users.splice(0, SEATS).map((user) => new TestClient(url, user));
    const gameId = await createTable(url, clients[0].user.token, {
      gamekey: rules.key,
      seats: SEATS,
      seed: users.length,
    });
    for (const client of clients) await client.join(gameId);
    const step = async (client, ...message) => {
      for (const { frames } of clients) frames.length = 0;
      const outcome = await client.send(...message);
      if (!outcome.ok) throw new Error(outcome.message);
      await Promise.all(clients.map((seat) => seat.until(() => seat.last('state'))));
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
      samples.push({ state, bytes: Buffer.byteLength(JSON.stringify(state)) });
    }
    for (const client of clients) client.close();
  }
  return samples;
}

function measureSimulator(rules) {
  return withSimulator({ accounts: SEATS * MOST_TABLES }, async ({ url, pid }, users) => {
    await playGames(url, rules, users, WARM_UP_MOVES);
    const before = cpuMs(pid);
    const samples = await playGames(url, rules, users, MOVES);
    const ms = (cpuMs(pid) - before) / samples.length;
    const mean = samples.reduce((total, { bytes }) => total + bytes, 0) / samples.length;
    const [typical] = samples.sort((a, b) => Math.abs(a.bytes - mean) - Math.abs(b.bytes - mean));
    return { ms, ...typical };
  });
}

/** The peers hold a real state of the game's mean size, and each move changes one number in it. */
function measurePeer(kind: string, state: object) {
  return inFolder(async (folder) => {
    writeFileSync(join(folder, 'state.json'), JSON.stringify(state));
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
    const play = async (moves: number) => {
      const before = cpuMs(server.pid);
      players.send(moves);
      await once(players, 'message');
      return (cpuMs(server.pid) - before) / moves;
    };
    await play(WARM_UP_MOVES);
    const ms = await play(MOVES);
    await Promise.all([players, server].map((child) => child.kill() && once(child, 'exit')));
    return ms;
  });
}

export default async function () {
  if (!existsSync(join(PEERS, 'node_modules')))
    execSync('npm ci --ignore-scripts --loglevel error', { cwd: PEERS, stdio: ['ignore', 2, 2] });
  const rows = [];
  for (const rules of Object.values(RULES)) {
    const { ms, bytes, state } = await measureSimulator(rules);
    const peers = [];
    for (const kind of ['bare', 'memory', 'flatfile']) peers.push(await measurePeer(kind, state));
    const [bare, memory, flatFile] = peers;
    rows.push({
      Game: rules.key,
      'State, kB': (bytes / 1000).toFixed(1),
      'Tablée, ms': ms.toFixed(2),
      'Bare socket.io': bare.toFixed(2),
      'boardgame.io in memory': memory.toFixed(2),
      'With FlatFile': flatFile.toFixed(2),
      'Tablée ÷ FlatFile': (ms / flatFile).toFixed(2),
      Target: verdict(ms <= flatFile / 2),
    });
  }
  printTable(rows);
}
