import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { RULES } from '../../simulator/games/registry';
import { SLOW_TABLE_WAIT_MS } from '../../simulator/tables/hosting';
import { isAllowed } from '../../src/protocol/action';
import { SLOW_TABLES_PER_ACCOUNT } from '../../src/protocol/pace';
import { statesOf } from '../../src/protocol/recording';
import { createTable } from '../support/client';
import { clockedServer, DAY, HOUR } from '../support/slowTables';
import { byTurn, PAIR } from '../support/tables';

const SLOW = { pace: 'slow' };
const { megawatt } = RULES;

async function withPair(flags = {}, names = PAIR) {
  const server = await clockedServer(flags);
  const users = await Promise.all(names.map((name) => server.simulator.signIn(name)));
  const create = (user, table = {}) => createTable(server.simulator.url, user.token, table);
  return { server, users, create };
}

/** Plays a turn, however many decisions it has. */
async function playTurn(client, gamekey: string) {
  while (client.actions.some(isAllowed)) await client.playWith(RULES[gamekey].bot, 1);
}

test('three slow games are played at once, across restarts and a missed deadline', async () => {
  const { server, users } = await withPair({}, [...PAIR, 'joueur3']);
  const games = [
    await server.startGame(users.slice(0, 2), { ...SLOW, turnLimitMs: DAY }),
    await server.startGame(users.slice(0, 2), { ...SLOW, gamekey: 'terraforming' }),
    await server.startGame(users, { ...SLOW, gamekey: 'sevenWonders', seats: 3 }),
  ];

  /** Everyone goes by their list alone, which each table must bear out. */
  async function playEvening() {
    let tables = 0;
    for (const user of users) {
      for (const { gameId, gamekey, myTurn } of await server.myTables(user)) {
        const client = await server.open(user, gameId);
        expect(client.actions.some(isAllowed)).toBe(myTurn);
        await playTurn(client, gamekey);
        await server.close(client);
        tables += 1;
      }
    }
    return tables;
  }

  for (let evening = 1; (await playEvening()) > 0; evening++) {
    expect(server.simulator.host.loadedCount).toBe(0);
    server.clock.advance(evening === 3 ? DAY : HOUR);
    if (evening % 10 === 2) {
      expect(server.simulator.errors).toEqual([]);
      await server.restartAfter(2 * DAY);
    }
  }

  const { store, errors } = server.simulator;
  expect(errors).toEqual([]);
  expect(games.map((gameId) => store.results.rankingOf(gameId).length)).toEqual([2, 2, 3]);
  expect(games.map((gameId) => store.tables.find(gameId).events ?? [])).toMatchObject([
    [{ kind: 'timeout' }],
    [],
    [],
  ]);
  expect(server.calls.filter(({ reason }) => reason === 'over')).toHaveLength(7);
  const statistics = await server.simulator.call('GET', '/terraforming/stats', users[0]);
  expect(JSON.stringify(statistics.body)).toMatch(/"nbGames":1,.*"totalTime":null/);
}, 60_000);

describe('an account', () => {
  test('has 20 slow tables beside its live one, and none of them is its current game', async () => {
    const { server, users, create } = await withPair();
    const [user, other] = users;
    const { call } = server.simulator;
    const slow = [];
    while (slow.length < SLOW_TABLES_PER_ACCOUNT) slow.push(await create(user, SLOW));
    const current = async () => (await call('GET', `/connectedPlayers/${user._id}`, user)).body;
    expect((await current()).currentgame).toBeNull();
    const live = await create(user);
    expect((await current()).currentgame.gameId).toBe(live);
    expect(await server.myTables(user)).toHaveLength(21);

    await expect(create(user, SLOW)).rejects.toThrow('TooManySlowTables');
    const theirs = await create(other, SLOW);
    await expect(server.open(user, theirs)).rejects.toThrow('TooManySlowTables');
    await server.simulator.connectAs(user).send('leave', { gameId: slow[0] });
    await server.open(user, theirs);
  });

  test('cannot be put at two live tables by a change of pace', async () => {
    const { server, users, create } = await withPair();
    const gameId = await create(users[0], { ...SLOW, turnLimitMs: DAY });
    const host = await server.open(users[0], gameId);
    const busy = await server.open(users[1], await create(users[1]));
    await server.open(users[1], gameId);
    const change = { pace: 'live', turnLimitMs: null, undo: false };
    expect(await host.send('configure', change)).toMatchObject({ code: 'PaceRefused' });
    expect(await host.send('configure', { turnLimitMs: 1 })).toMatchObject({
      code: 'InvalidTurnLimit',
    });
    await busy.send('leave', {});
    expect(await host.send('configure', change)).toEqual({ ok: true });
    const { pace, turnLimitMs, undo } = host.state.table;
    expect([pace, turnLimitMs, undo]).toEqual([undefined, undefined, false]);
    expect(server.simulator.store.tables.currentOf(users[1]._id).id).toBe(gameId);
  });
});

test('nobody is absent from a slow table, and a second tab keeps its player connected', async () => {
  const { server, users } = await withPair();
  const gameId = await server.startGame(users, SLOW);
  const watcher = await server.open(users[0], gameId);
  const other = () => watcher.state.networkPlayers[1];
  server.clock.advance(DAY);
  expect(await watcher.send('handover', { userId: users[1]._id })).toMatchObject({
    code: 'NotAbsent',
  });
  expect([other().connected, other().absent]).toEqual([false, undefined]);

  const tabs = [await server.open(users[1], gameId), await server.open(users[1], gameId)];
  await server.close(tabs[0]);
  await watcher.join(gameId);
  expect(other().connected).toBe(true);
  await server.close(tabs[1]);
  await watcher.until(() => !other().connected);
});

test('a slow table waits two weeks for its start, and calls its host once it is full', async () => {
  const { server, users, create } = await withPair();
  const gameId = await create(users[0], SLOW);
  await server.close(await server.open(users[1], gameId));
  expect(server.calls).toMatchObject([{ reason: 'full', userId: users[0]._id }]);
  server.clock.advance(SLOW_TABLE_WAIT_MS - 1);
  await server.simulator.host.closeDeserted();
  expect(await server.myTables(users[0])).toMatchObject([{ myTurn: false, isReady: true }]);
  server.clock.advance(1);
  await server.simulator.host.closeDeserted();
  expect(await server.myTables(users[0])).toEqual([]);
});

test('a start reads only the slow games in which a bot has to move', async () => {
  const { server, users } = await withPair({ botDelayMs: '60000' });
  await server.startGame(users, SLOW);
  const withBots = await server.startGame([users[0]], { ...SLOW, gamekey: 'terraforming' });
  await server.restartAfter(HOUR);
  const { host, store } = server.simulator;
  const visit = vi.spyOn(host, 'visit');
  const load = vi.spyOn(store.matches, 'load');
  await host.resumeAll();
  await server.myTables(users[0]);
  expect(visit.mock.calls.map(([gameId]) => gameId)).toEqual([withBots]);
  expect([host.loadedCount, load.mock.calls]).toEqual([1, []]);
});

describe('my tables', () => {
  test('put my turn first, the most pressing at the head', async () => {
    const { server, users } = await withPair();
    const start = (table) =>
      server.startGame(users, { ...SLOW, gamekey: 'terraforming', ...table });
    const played = await start({ turnLimitMs: HOUR });
    const free = await start({});
    const later = await start({ turnLimitMs: 3 * DAY });
    const soon = await start({ turnLimitMs: DAY });
    await playTurn(await server.open(users[0], played), 'terraforming');
    const now = server.clock.now();
    const tables = await server.myTables(users[0]);
    expect(tables.map(({ gameId, myTurn, deadline }) => [gameId, myTurn, deadline])).toEqual([
      [soon, true, now + DAY],
      [later, true, now + 3 * DAY],
      [free, true, undefined],
      [played, false, now + HOUR],
    ]);
    expect(tables[3]).toMatchObject({
      gamekey: 'terraforming',
      pace: 'slow',
      round: 1,
      players: [{ username: 'joueur2', awaited: true }],
    });
  });

  test.each(['live', 'slow'])('follow a %s table in the lobby, to its end', async (pace) => {
    const { server } = await withPair();
    const { clients } = await server.simulator.seatPlayers(PAIR, { pace });
    const [first, second] = byTurn(clients);
    const lobby = server.simulator.connectAs(second.user, { query: { table: 'none' } });
    const shows = (turns: boolean[]) =>
      lobby.until(
        () => `${lobby.last('my_tables')?.tables.map(({ myTurn }) => myTurn)}` === `${turns}`,
      );
    await shows([false]);
    await first.playWith(megawatt.bot, 1);
    await shows([true]);
    await second.send('leave', {});
    await shows([]);
  });

  test('are sent to a table’s page once it is slow', async () => {
    const { server, users, create } = await withPair();
    const host = await server.open(users[0], await create(users[0]));
    expect(host.last('my_tables')).toBeUndefined();
    await host.send('configure', SLOW);
    expect(host.last('my_tables').tables).toMatchObject([SLOW]);
  });
});

test('a returning player gets the moves since their own last one, a bot’s for them included', async () => {
  const { server } = await withPair();
  const table = { ...SLOW, turnLimitMs: DAY };
  const { gameId, clients } = await server.simulator.seatPlayers(PAIR, table);
  const [first, second] = byTurn(clients);
  const since = (user) => server.simulator.call('GET', `/tables/${gameId}/since`, user);
  const seen = async () => statesOf((await since(first.user)).body, 0);
  await first.playWith(megawatt.bot, 1);
  const { log } = first.state;
  expect(await seen()).toMatchObject([{ log }]);

  await second.playWith(megawatt.bot, 1);
  server.clock.advance(2 * DAY);
  await first.join(gameId);
  const states = await seen();
  expect(states).toHaveLength(4);
  expect(states[0].log).toEqual(log);
  expect({ ...states[3], table: 0, networkPlayers: 0 }).toEqual({
    ...first.state,
    table: 0,
    networkPlayers: 0,
  });
  expect(states.flatMap(({ actions }) => actions[second.user._id])).toEqual([]);
  expect((await since(await server.simulator.signIn('joueur3'))).status).toBe(404);
});

test('a guest who keeps coming to a slow table is never signed out', async () => {
  const { server, users } = await withPair();
  const { call, store } = server.simulator;
  const table = { gamekey: 'megawatt', seats: 2, ...SLOW };
  const { gameId, invite } = (await call('POST', '/tables', { ...users[0], body: table })).body;
  const guest = (await call('POST', '/guests', { body: { invite, username: 'Invitée' } })).body;
  const expiry = () => store.tokens.find(guest.token, 'session').expiresAt;
  const first = expiry();
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 20 * DAY });
  onTestFinished(() => void vi.useRealTimers());
  await server.open(guest, gameId);
  expect(expiry()).toBeGreaterThanOrEqual(first + 20 * DAY);
});

test('a slow game’s rematch is slow too, and is listed for those who have yet to come', async () => {
  const { server, users } = await withPair();
  const gameId = await server.startGame(users, { ...SLOW, turnLimitMs: 15_000, undo: false });
  server.clock.advance(DAY);
  const asker = await server.open(users[0], gameId);
  const { gameId: next } = await asker.send('rematch');
  expect(await server.myTables(users[1])).toMatchObject([
    { gameId: next, myTurn: false, isExpected: true, players: [{ username: 'joueur1' }] },
  ]);
  const { state } = await server.open(users[1], next);
  expect(state.table).toMatchObject({ ...SLOW, turnLimitMs: 15_000, undo: false });
  expect((await server.myTables(users[1])).map(({ isExpected }) => isExpected)).toEqual([
    undefined,
  ]);
});
