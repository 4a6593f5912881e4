import { expect, test, vi } from 'vitest';
import { megawatt } from '../../simulator/games/megawatt/rules';
import { ADMIN_TABLES_PER_PAGE } from '../../src/protocol/account';
import { refusalOf } from '../support/invitations';
import { testSimulator } from '../support/simulator';
import { clockedServer, DAY, HOUR } from '../support/slowTables';
import { byTurn, movesStored, PAIR, WRITTEN_SCENE } from '../support/tables';

test('an admin sees who sits where and who is awaited, and no secret', async () => {
  const { call, signIn, seatPlayers } = await testSimulator();
  const { gameId, clients } = await seatPlayers(PAIR, { private: true });
  const open = await seatPlayers(['joueur3'], { start: false, pace: 'slow' });
  await byTurn(clients)[0].playWith(megawatt.bot, 1);
  const { body } = await call('GET', '/admin/tables', await signIn('admin'));
  const [time, color] = [expect.any(Number), expect.any(String)];
  const table = { gamekey: 'megawatt', seats: 2, createdAt: time };
  const players = clients.map(({ user, state }) => ({
    username: user.username,
    color,
    ...(state.awaited.includes(user._id) && { awaited: true }),
  }));
  expect(body).toEqual({
    page: 1,
    total: 2,
    now: time,
    tables: [
      {
        ...table,
        gameId,
        status: 'playing',
        pace: 'live',
        private: true,
        players,
        lastMoveAt: time,
      },
      {
        ...table,
        gameId: open.gameId,
        status: 'open',
        pace: 'slow',
        private: false,
        players: [{ username: 'joueur3', color }],
      },
    ],
  });
});

test('the list comes in pages, and one past the end is the last', async () => {
  const { call, signIn, host } = await testSimulator();
  for (let index = 0; index <= ADMIN_TABLES_PER_PAGE; index++)
    host.create({ userId: `u${index}`, username: `u${index}` }, { gamekey: 'megawatt', seats: 2 });
  const admin = await signIn('admin');
  const page = async (number) => (await call('GET', `/admin/tables?page=${number}`, admin)).body;
  const tables = [...(await page(1)).tables, ...(await page(2)).tables];
  expect(new Set(tables.map(({ gameId }) => gameId)).size).toBe(ADMIN_TABLES_PER_PAGE + 1);
  expect(await page(9)).toMatchObject({ page: 2, tables: [tables.at(-1)] });
  expect((await page(0)).code).toBe('InvalidRequest');
});

test('nobody else sees or closes a table, not even its host', async () => {
  const { call, seatPlayers, store } = await testSimulator();
  const { gameId, clients } = await seatPlayers(PAIR);
  for (const [method, path] of [
    ['GET', '/admin/tables'],
    ['DELETE', `/admin/tables/${gameId}`],
  ]) {
    expect((await call(method, path)).status).toBe(401);
    expect((await call(method, path, clients[0].user)).status).toBe(403);
  }
  expect(store.tables.find(gameId).status).toBe('playing');
});

test.each([
  ['an open table', (simulator) => simulator.seatPlayers(PAIR, { start: false })],
  [
    'a game with bots',
    (simulator) => simulator.seatPlayers(PAIR, { gamekey: 'sevenWonders', seats: 4 }),
  ],
  ['a replay', (simulator) => simulator.seatAtReplay('joueur1', WRITTEN_SCENE)],
])('closing %s tells its players, frees them, and scores nothing', async (_name, open) => {
  const simulator = await testSimulator({ botDelayMs: '60000' });
  const { call, store, host } = simulator;
  const { gameId, clients } = await open(simulator);
  const admin = await simulator.signIn('admin');
  expect((await call('DELETE', `/admin/tables/${gameId}`, admin)).status).toBe(200);
  for (const client of clients) {
    await client.until(() => client.last('disconnect'));
    expect(client.state.table).toMatchObject({ closed: true, byAdmin: true });
    const { body } = await call('GET', `/connectedPlayers/${client.user._id}`, client.user);
    expect(body).toEqual({ currentgame: null, games: [] });
  }
  await vi.waitUntil(() => host.loadedCount === 0);
  expect(store.ladder.players('sevenWonders')).toEqual([]);
  expect(refusalOf(await call('DELETE', `/admin/tables/${gameId}`, admin))).toBe(
    '404 TableNotFound',
  );
  expect(simulator.errors).toEqual([]);
});

test('those who were elsewhere learn of it later, and no deadline plays on', async () => {
  const server = await clockedServer();
  const { call, signIn, connectAs, store } = server.simulator;
  const [admin, player, other] = await Promise.all(['admin', ...PAIR].map((name) => signIn(name)));
  const gameId = await server.startGame([player, other], { pace: 'slow', turnLimitMs: HOUR });
  await call('DELETE', `/admin/tables/${gameId}`, admin);
  server.clock.advance(DAY);
  expect([movesStored(server.simulator, gameId), store.turns.of(gameId)]).toEqual([0, []]);
  expect(await server.myTables(player)).toEqual([]);

  const lostBy = async (user) =>
    (await call('GET', `/connectedPlayers/${user._id}`, user)).body.lostGame;
  expect(await lostBy(player)).toEqual({ gamekey: 'megawatt', gameId, closedByAdmin: true });
  expect((await connectAs(player).join(gameId)).phrase).toEqual({ key: 'refused.closedByAdmin' });
  expect(await connectAs(player).send('leave', { gameId })).toEqual({ ok: true });
  expect([await lostBy(player), (await lostBy(other)).gameId]).toEqual([undefined, gameId]);
});
