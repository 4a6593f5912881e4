import { createTable } from './client';
import { handClock } from './clock';
import { temporaryFolder, testSimulator } from './simulator';

export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;

/** A server on a hand-wound clock, which can be stopped for a while. It keeps every call to a player. */
export async function clockedServer(flags = {}, options = {}) {
  const dataDir = temporaryFolder();
  const clock = handClock();
  const calls = [];
  async function start() {
    const simulator = await testSimulator({ dataDir, ...flags }, { clock, ...options });
    simulator.host.on('call', ({ record, ...call }) => calls.push({ gameId: record.id, ...call }));
    return simulator;
  }
  const server = {
    clock,
    calls,
    simulator: await start(),
    async restartAfter(downMs: number) {
      await server.simulator.close();
      clock.advance(downMs);
      server.simulator = await start();
    },
    myTables: async (user) => (await server.simulator.call('GET', '/me/tables', user)).body.tables,

    /** Opens a table's page, and resolves once it shows the table. */
    async open(user, gameId: string) {
      const client = server.simulator.connectAs(user, { query: { table: gameId } });
      const outcome = await client.join(gameId);
      if (!outcome.ok) throw new Error(`no seat: ${outcome.code}`);
      return client;
    },

    /** Closes pages, and resolves once the server knows. */
    async close(...clients) {
      const { audience } = server.simulator.sockets;
      const gone = clients.map(({ state, socket }) => {
        const served = audience.clientsAt(state.table.gameId).find(({ id }) => id === socket.id);
        return new Promise((resolve) => served.once('disconnect', resolve));
      });
      for (const client of clients) client.close();
      await Promise.all(gone);
    },

    /** Starts a game between these users, who then close its page. */
    async startGame(users, table = {}) {
      const gameId = await createTable(server.simulator.url, users[0].token, table);
      const clients = [];
      for (const user of users) clients.push(await server.open(user, gameId));
      await clients[0].send('start');
      await server.close(...clients);
      return gameId;
    },
  };
  return server;
}
