import { createRandom } from '../../simulator/engine/random';
import { isAllowed } from '../../src/protocol/action';
import { createTable, signIn, TestClient } from './client';

/** Starts a seeded game between the four demo players, whose moves are the easy bot's. */
export async function startFourPlayers(url: string, rules) {
  const users = await Promise.all([1, 2, 3, 4].map((number) => signIn(url, `joueur${number}`)));
  const gameId = await createTable(url, users[0].token, { gamekey: rules.key, seats: 4 });
  const clients = users.map((user) => new TestClient(url, user));
  // Each answer comes after the states that were sent before it.
  const catchUp = () =>
    Promise.all(clients.map((client) => client.send('looking', { isVisible: true })));
  for (const client of clients) await client.join(gameId);
  await clients[0].send('start');
  await catchUp();
  const table = {
    gameId,
    address: `${url}/${rules.key}/${gameId}`,
    first: clients[0],
    moves: 0,
    async play() {
      const mover = clients.find((client) => client.actions.some(isAllowed));
      const random = createRandom(`${table.moves++}`);
      await mover.send('action', rules.bot(mover.state, mover.user._id, random));
      await catchUp();
    },
    close: () => clients.forEach((client) => client.close()),
  };
  return table;
}
