import { setTimeout as sleep } from 'node:timers/promises';
import { createRandom } from '../../simulator/engine/random';
import { RULES } from '../../simulator/games/registry';
import { isAllowed } from '../../src/protocol/action';
import { WITH_PATCHES } from '../../src/protocol/followStates';
import { createTable, TestClient } from '../support/client';
import { cpuMs, peakMemoryMb, percentile, printTable, verdict, withSimulator } from './support';

const MOVES_PER_PERSON = 8;
const THINKING_MS = 3000;
const OPENING_GAP_MS = 10;
const TARGET_MS = 100;
const BOT_DELAY_MS = 700;

/** Plays at once against `strong` bots, game after game, so that one of them always has a move to find. */
async function keepStrongBotBusy(url: string, user, rules, load: { isOver: boolean }) {
  for (let seed = 0; !load.isOver; seed++) {
    const gameId = await createTable(url, user.token, {
      gamekey: rules.key,
      seats: 3,
      seed,
      bots: ['strong', 'strong'],
    });
    const client = new TestClient(url, user, { query: { table: gameId, ...WITH_PATCHES } });
    await client.join(gameId);
    await client.send('start');
    for (let move = 0; !load.isOver && !client.state.results; move++) {
      await client.until(() => client.state.results || client.actions.some(isAllowed));
      if (!client.state.results)
        await client.send('action', rules.bot(client.state, user._id, createRandom(`${move}`)));
      client.frames.length = 0;
    }
    client.close();
  }
}

/** One person and three bots a table, of each game in turn, with a lobby looking on. */
function measure(tables: number, { strongBots = 0, query = WITH_PATCHES } = {}) {
  return withSimulator(
    { accounts: tables + 1 + strongBots, flags: ['--bot-delay-ms', String(BOT_DELAY_MS)] },
    async ({ url, pid }, [onlooker, ...users]) => {
      const games = Object.values(RULES);
      const answers = [];
      const lobby = new TestClient(url, onlooker);
      const before = cpuMs(pid);
      const load = { isOver: false };
      const duels = users
        .splice(0, strongBots)
        .map((user, index) => keepStrongBotBusy(url, user, games[index % games.length], load));
      const clients = await Promise.all(
        users.map(async (user, index) => {
          await sleep(index * OPENING_GAP_MS);
          const rules = games[index % games.length];
          const gameId = await createTable(url, user.token, {
            gamekey: rules.key,
            seats: 4,
            seed: index % 100,
          });
          const client = new TestClient(url, user, { query: { table: gameId, ...query } });
          // Its next answer would never come.
          client.socket.on('disconnect', (reason) => {
            if (reason !== 'io client disconnect')
              throw new Error(`${tables} tables: a player was dropped (${reason})`);
          });
          await client.join(gameId);
          await client.send('start');
          for (let move = 0; move < MOVES_PER_PERSON; move++) {
            await client.until(() => client.actions.some(isAllowed));
            await sleep(THINKING_MS);
            const action = rules.bot(client.state, user._id, createRandom(`${move}`));
            const sentAt = performance.now();
            await client.send('action', action);
            answers.push(performance.now() - sentAt);
            client.frames.length = 0;
          }
          return client;
        }),
      );
      const row = {
        Tables: tables,
        Sent: query === WITH_PATCHES ? 'patches' : 'whole states',
        'Strong bots': strongBots,
        'Peak memory, MB': peakMemoryMb(pid).toFixed(0),
        'CPU per table, ms': ((cpuMs(pid) - before) / tables).toFixed(1),
        'Answer, median ms': percentile(answers, 0.5).toFixed(1),
        'Answer, 99th percentile ms': percentile(answers, 0.99).toFixed(1),
        Target: verdict(percentile(answers, 0.99) <= TARGET_MS),
      };
      load.isOver = true;
      await Promise.all(duels);
      for (const client of [lobby, ...clients]) client.close();
      return row;
    },
  );
}

export default async function () {
  printTable([
    await measure(1000, { query: {} }),
    await measure(1000),
    await measure(1000, { strongBots: 10 }),
  ]);
}
