import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createRandom, nextInteger } from '../../simulator/engine/random';
import { RULES } from '../../simulator/games/registry';
import { Database, sql } from '../../simulator/store/database';
import { isAllowed } from '../../src/protocol/action';
import { createTable, signIn, TestClient } from './client';
import { spawnSimulator } from './process';

/**
 * Kills a simulator `rounds` times, with a move in flight, and resends that move after each
 * restart. Returns what the database then holds against what was acknowledged.
 */
export async function playThroughCrashes(dataDir: string, rounds: number) {
  const random = createRandom('crashes');
  const games = Object.values(RULES);
  const acknowledged = [];
  let user, gameId, rules, unanswered;
  let tables = 0;

  for (let round = 0; round < rounds; round++) {
    const simulator = await spawnSimulator(['--data-dir', dataDir]);
    user ??= await signIn(simulator.url, 'joueur1');
    const client = new TestClient(simulator.url, user);
    const send = async (action) => {
      unanswered = action;
      const move = { gameId, offerId: action.offerId };
      const outcome = await client.send('action', action);
      unanswered = undefined;
      if (outcome.ok) acknowledged.push(move);
    };
    async function nextMove() {
      await client.until(() => !gameId || client.state?.results || client.actions.some(isAllowed));
      if (gameId && !client.state.results) return rules.bot(client.state, user._id, random);
      rules = games[tables++ % games.length];
      gameId = await createTable(simulator.url, user.token, {
        gamekey: rules.key,
        seats: 3,
        seed: tables,
      });
      await client.join(gameId);
      await client.send('start');
      return nextMove();
    }

    if (gameId) await client.join(gameId);
    if (unanswered) await send(unanswered);
    for (let moves = nextInteger(random, 25); moves > 0; moves--) await send(await nextMove());
    const last = send(await nextMove()).catch(() => undefined);
    await sleep(nextInteger(random, 4));
    await simulator.stop('SIGKILL');
    client.close();
    await last;
  }

  const db = new Database(join(dataDir, 'demo.db'));
  const stored = db
    .all(sql.selectFrom('moves').select(['table_id', 'action']))
    .map((row) => ({ gameId: row.table_id, ...JSON.parse(row.action) }));
  db.close();
  const mine = stored.filter((move) => move.userId === user._id);
  // An offer id starts with the number of moves its seat had made.
  const turns = new Set(mine.map((move) => `${move.gameId} ${move.offerId.split('.')[0]}`));
  return {
    acknowledged: acknowledged.length,
    lost: acknowledged.filter(
      ({ gameId, offerId }) =>
        !mine.some((move) => move.gameId === gameId && move.offerId === offerId),
    ).length,
    playedTwice:
      mine.length -
      turns.size +
      acknowledged.length -
      new Set(acknowledged.map((move) => JSON.stringify(move))).size,
  };
}
