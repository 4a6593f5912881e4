import { setTimeout as sleep } from 'node:timers/promises';
import { createRandom } from '../../simulator/engine/random';
import { RULES } from '../../simulator/games/registry';
import { isAllowed } from '../../src/protocol/action';
import { createTable, TestClient } from '../support/client';
import { cpuMs, peakMemoryMb, percentile, printTable, withSimulator } from './support';

const MOVES_PER_PERSON = 8;
const THINKING_MS = 3000;
const OPENING_GAP_MS = 10;

/** One person and three bots a table, of each game in turn, with a lobby looking on. */
function measure(tables: number) {
  return withSimulator(
    { accounts: tables + 1, flags: ['--bot-delay-ms', '700'] },
    async ({ url, pid }, [onlooker, ...users]) => {
      const games = Object.values(RULES);
      const answers = [];
      const lobby = new TestClient(url, onlooker);
      const before = cpuMs(pid);
      const clients = await Promise.all(
        users.map(async (user, index) => {
          await sleep(index * OPENING_GAP_MS);
          const rules = games[index % games.length];
          const gameId = await createTable(url, user.token, {
            gamekey: rules.key,
            seats: 4,
            seed: index % 100,
          });
          const client = new TestClient(url, user, { query: { table: gameId } });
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
        'Peak memory, MB': peakMemoryMb(pid).toFixed(0),
        'CPU per table, ms': ((cpuMs(pid) - before) / tables).toFixed(1),
        'Answer, median ms': percentile(answers, 0.5).toFixed(1),
        'Answer, 99th percentile ms': percentile(answers, 0.99).toFixed(1),
      };
      for (const client of [lobby, ...clients]) client.close();
      return row;
    },
  );
}

export default async function () {
  printTable([await measure(100), await measure(1000)]);
}
