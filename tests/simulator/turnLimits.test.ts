import { describe, expect, test } from 'vitest';
import { RULES } from '../../simulator/games/registry';
import { STUCK_TABLE_MS } from '../../simulator/tables/Scheduler';
import { UNDOS_IN_A_ROW } from '../../simulator/tables/undoAllowance';
import { MAX_TURN_LIMIT_MS } from '../../src/protocol/pace';
import { clockedServer, DAY, HOUR } from '../support/slowTables';
import { secondConnection } from '../support/storage';
import { byTurn, PAIR } from '../support/tables';

const LIMIT = 60_000;
const { megawatt, sevenWonders } = RULES;

async function limitedGame(table = {}, names = PAIR, options = {}) {
  const server = await clockedServer({}, options);
  const { gameId, clients } = await server.simulator.seatPlayers(names, {
    turnLimitMs: LIMIT,
    ...table,
  });
  const [first, second] = byTurn(clients);
  const moves = () => server.simulator.store.matches.lastNumber(gameId);
  return { server, clock: server.clock, gameId, first, second, moves };
}

const timeouts = ({ state }) => state.log.filter(({ phrase }) => phrase?.key === 'table.timeout');

test.each([14_999, 0, -1, MAX_TURN_LIMIT_MS + 1])('a limit of %i ms is refused', async (limit) => {
  const { simulator } = await clockedServer();
  const { token } = await simulator.signIn('joueur1');
  const body = { gamekey: 'megawatt', seats: 2, turnLimitMs: limit };
  expect(await simulator.call('POST', '/tables', { token, body })).toMatchObject({
    status: 400,
    body: { code: 'InvalidTurnLimit', message: expect.stringContaining('15 seconds') },
  });
});

test('everyone sees the deadline, and at it a bot makes that one decision', async () => {
  const { server, clock, gameId, first, second, moves } = await limitedGame();
  const onlooker = await server.simulator.connect('joueur3');
  await onlooker.join(gameId, { type: 'MONITOR' });
  const now = clock.now();
  for (const { state } of [first, second, onlooker]) {
    expect(state.table).toMatchObject({ turnLimitMs: LIMIT, now });
    expect(state.table.deadlines).toEqual({ [first.user._id]: now + LIMIT });
  }
  const [offer] = first.actions;

  clock.advance(LIMIT - 1);
  expect(moves()).toBe(0);
  clock.advance(1);
  expect(moves()).toBe(1);
  await first.until(() => timeouts(first).length > 0);
  expect(timeouts(first)).toMatchObject([{ userId: first.user._id, targets: [first.user._id] }]);
  expect(first.state.table.deadlines).toEqual({ [second.user._id]: now + 2 * LIMIT });
  expect(first.state.networkPlayers.filter(({ bot }) => bot)).toEqual([]);
  expect((await first.send('action', offer)).ok).toBe(false);
});

test('in a simultaneous turn, a choice stops only its own seat’s clock', async () => {
  const table = { gamekey: 'sevenWonders', seats: 3 };
  const { clock, first, second, moves } = await limitedGame(table, [...PAIR, 'joueur3']);
  const { deadlines } = first.state.table;
  expect(Object.keys(deadlines)).toHaveLength(3);
  clock.advance(LIMIT / 2);
  await first.playWith(sevenWonders.bot, 1);
  await second.until(() => second.state.awaited.length === 2);
  expect(second.state.table.deadlines).toEqual({ ...deadlines, [first.user._id]: undefined });

  clock.advance(LIMIT / 2);
  expect(moves()).toBe(3);
  await first.until(() => timeouts(first).length === 2);
  expect(new Set(Object.values(first.state.table.deadlines))).toEqual(
    new Set([clock.now() + LIMIT]),
  );
});

test('a game that everyone has walked away from is played to its end, and ranks them', async () => {
  const { server, clock, gameId, first, second } = await limitedGame();
  await server.close(first, second);
  clock.advance(DAY);
  const { store, host, errors } = server.simulator;
  expect(store.results.ofTable(gameId).map(({ control }) => control)).toEqual(['person', 'person']);
  expect([store.turns.nextWake(), host.loadedCount, errors]).toEqual([undefined, 0, []]);
});

describe('time is not counted', () => {
  test('while the server is down', async () => {
    const { server, clock, gameId, first, moves } = await limitedGame();
    clock.advance(20_500);
    await server.restartAfter(3 * DAY);
    const back = await server.open(first.user, gameId);
    expect(back.state.table.deadlines).toEqual({ [first.user._id]: clock.now() + 39_500 });
    clock.advance(39_499);
    expect(moves()).toBe(0);
    clock.advance(1);
    expect(moves()).toBe(1);
  });

  test('after a crash, which gives back no more than a twentieth of the time left', async () => {
    const { server, clock, first } = await limitedGame();
    clock.advance(20_500);
    server.simulator.store.turns.saveUptime = () => undefined;
    await server.restartAfter(DAY);
    const [{ deadline }] = await server.myTables(first.user);
    expect(deadline - clock.now()).toBeGreaterThanOrEqual(39_500);
    expect(deadline - clock.now()).toBeLessThan(39_500 * (20 / 19));
  });

  test('while the machine sleeps', async () => {
    const { server, clock, first, moves } = await limitedGame();
    clock.sleep(8 * HOUR);
    clock.advance(LIMIT * 0.9);
    expect(moves()).toBe(0);
    const [{ deadline }] = await server.myTables(first.user);
    clock.advance(deadline - clock.now());
    expect(moves()).toBe(1);
  });
});

test('a long limit brings one reminder, even across a restart, and a short one none', async () => {
  const short = await limitedGame();
  short.clock.advance(LIMIT);
  expect(short.server.calls.map(({ reason }) => reason)).toEqual(['turn', 'turn']);

  const { server, clock, first } = await limitedGame({ turnLimitMs: DAY, pace: 'slow' });
  const reminders = () => server.calls.filter(({ reason }) => reason === 'hurry');
  clock.advance(21 * HOUR - 1);
  expect(reminders()).toEqual([]);
  clock.advance(1);
  expect(reminders()).toMatchObject([{ userId: first.user._id, deadline: clock.now() + 3 * HOUR }]);
  await server.restartAfter(HOUR);
  clock.advance(3 * HOUR);
  expect(reminders()).toHaveLength(1);
});

test('a player whose time ran out is called to their next decision', async () => {
  const table = { gamekey: 'terraforming', options: { draft: true } };
  const { server, clock, first, second } = await limitedGame(table);
  const calls = () => server.calls.filter(({ userId }) => userId === first.user._id);
  const called = calls().length;
  clock.advance(LIMIT);
  await first.until(() => timeouts(first).length === 2);
  expect(first.state.awaited).toContain(first.user._id);
  expect(second.state.board.generation).toBe(1);
  expect(calls().slice(called)).toMatchObject([{ reason: 'turn', deadline: clock.now() + LIMIT }]);
});

test('a seat that a bot plays has no deadline, and its player gets a whole one back', async () => {
  const server = await clockedServer({ absenceMs: '1000', botDelayMs: '60000' });
  const { gameId, clients } = await server.simulator.seatPlayers(PAIR, { turnLimitMs: LIMIT });
  const [gone, stayer] = byTurn(clients);
  await server.close(gone);
  server.clock.advance(LIMIT / 2);
  expect(await stayer.send('handover', { userId: gone.user._id })).toEqual({ ok: true });
  expect(stayer.state.table.deadlines).toBeUndefined();
  const back = await server.open(gone.user, gameId);
  expect(back.state.table.deadlines).toEqual({ [gone.user._id]: server.clock.now() + LIMIT });
});

test('a deadline that falls while the database is locked is kept once it is free', async () => {
  const { server, clock, moves } = await limitedGame();
  const other = secondConnection(server.simulator);
  clock.advance(LIMIT - 1);
  other.exec('BEGIN IMMEDIATE');
  clock.advance(3000);
  other.exec('COMMIT');
  expect(moves()).toBe(0);
  clock.advance(1000);
  expect(moves()).toBe(1);
});

test('a table whose bot fails at a deadline holds no other up, and is tried again', async () => {
  let isBroken = true;
  const bot = (...view) => (isBroken ? undefined : megawatt.bot(...view));
  const rules = { megawatt: { ...megawatt, bot } };
  const { server, clock, first, second, moves } = await limitedGame({}, PAIR, { rules });
  await server.close(first, second);
  const other = await server.simulator.seatPlayers(['joueur3', 'joueur4'], {
    gamekey: 'terraforming',
    turnLimitMs: LIMIT + 1,
  });
  clock.advance(LIMIT + 1);
  expect(server.simulator.store.matches.lastNumber(other.gameId)).toBe(2);
  expect([moves(), server.simulator.errors.length]).toEqual([0, 1]);
  isBroken = false;
  clock.advance(STUCK_TABLE_MS);
  expect(moves()).toBe(1);
});

test('undoing cannot keep a timed table waiting for ever', async () => {
  const { server, clock, gameId, first, second } = await limitedGame();
  const open = async (client) => {
    await client.until(() => client.actions.length > 0);
    await client.send('action', client.actions[0]);
  };
  for (let undos = 0; undos < UNDOS_IN_A_ROW; undos++) {
    clock.advance(LIMIT - 1);
    await open(first);
    expect(await first.send('undo')).toEqual({ ok: true });
    expect(first.state.table.deadlines).toEqual({ [first.user._id]: clock.now() + LIMIT });
  }
  await server.restartAfter(0);
  const [back, other] = [
    await server.open(first.user, gameId),
    await server.open(second.user, gameId),
  ];
  await open(back);
  expect(back.state.table.canUndo).toBe(false);
  expect(await back.send('undo')).toMatchObject({ phrase: { key: 'refused.undo.tooMany' } });

  await open(other);
  await open(back);
  expect(await back.send('undo')).toEqual({ ok: true });
});

test('nor can cancelling a payment, even where undo is off', async () => {
  const table = { gamekey: 'terraforming', undo: false, seed: 'x' };
  const { server, gameId, first, second } = await limitedGame(table);
  const users = [first.user._id, second.user._id];
  const held = server.simulator.host.hold(gameId);
  const cancelOf = (userId) => held.stateFor(userId).actions[userId]?.find(({ cancel }) => cancel);
  const playOn = (userId) =>
    held.act(userId, RULES.terraforming.bot(held.stateFor(userId), userId, [1, 2, 3, 4]));
  while (!users.some(cancelOf)) playOn(held.stateFor(null).awaited[0]);
  const payer = users.find(cancelOf);

  for (let cancels = 0; cancels < UNDOS_IN_A_ROW; cancels++) {
    expect(held.act(payer, cancelOf(payer))).toEqual({ ok: true });
    while (!cancelOf(payer)) playOn(payer);
  }
  expect(held.act(payer, cancelOf(payer))).toMatchObject({
    phrase: { key: 'refused.undo.tooMany' },
  });
  expect(playOn(payer)).toEqual({ ok: true });
});
