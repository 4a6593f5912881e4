import { expect, test } from 'vitest';
import { RULES } from '../../simulator/games/registry';
import { WITH_PATCHES } from '../../src/protocol/followStates';
import { applyPatch } from '../../src/protocol/patch';
import { testSimulator } from '../support/simulator';
import { PAIR } from '../support/tables';

const statesOf = (client) =>
  client.frames.filter(({ event }) => event === 'state').map(({ payload }) => payload);

/** A socket at the table, with what it receives of the game as it is on the wire. */
async function attend(simulator, user, gameId, { query = {}, type = 'PLAYER' } = {}) {
  const client = simulator.connectAs(user, { query: { table: 'none', ...query } });
  const wire = [];
  client.socket.onAny((event, ...message) => {
    if (event === 'state' || event === 'patch') wire.push([event, ...message]);
  });
  await client.join(gameId, { type });
  return Object.assign(client, { wire });
}

async function patchedTable(gamekey = 'megawatt', seats = 3) {
  const simulator = await testSimulator();
  const { gameId, clients } = await simulator.seatPlayers(['joueur1'], {
    gamekey,
    seats,
    start: false,
  });
  const [host] = clients;
  const pairOf = async (type) => ({
    whole: await attend(simulator, host.user, gameId, { type }),
    patched: await attend(simulator, host.user, gameId, { type, query: WITH_PATCHES }),
  });
  const pairs = [await pairOf('PLAYER'), await pairOf('MONITOR')];
  await host.send('start');
  return { simulator, gameId, host, pairs };
}

async function expectSameStates(gamekey, moves) {
  const { host, pairs } = await patchedTable(gamekey);
  await host.playWith(RULES[gamekey].bot, moves);
  await host.until(
    () => host.state.results || (host.state.awaited.length === 1 && host.actions.length > 0),
  );
  for (const { whole, patched } of pairs) {
    // Each answer comes after every state that was sent before it.
    await Promise.all(
      [whole, patched].map((client) => client.send('looking', { isVisible: true })),
    );
    expect(statesOf(patched)).toEqual(statesOf(whole));
    const [first, ...later] = patched.wire.map(([event]) => event);
    expect([first, ...new Set(later)]).toEqual(['state', 'patch']);
    expect(patched.wire.map((frame) => frame[2])).toEqual(
      patched.wire.map((_, index) => index + 1),
    );
    expect(new Set(whole.wire.map(([event, ...rest]) => `${event} ${rest.length}`))).toEqual(
      new Set(['state 1']),
    );
  }
}

test.each(Object.keys(RULES))(
  'patches give a player and a television the states of %s',
  (gamekey) => expectSameStates(gamekey, 6),
);

test.each(Object.keys(RULES))(
  'patches give the states of a whole game of %s',
  { tags: ['full'], timeout: 120_000 },
  (gamekey) => expectSameStates(gamekey, Infinity),
);

async function quietPair() {
  const simulator = await testSimulator();
  const { gameId, clients } = await simulator.seatPlayers(PAIR);
  const patched = await attend(simulator, clients[0].user, gameId, { query: WITH_PATCHES });
  return { simulator, gameId, patched };
}

test('`resync` brings a whole state, on which the next patch builds', async () => {
  const { gameId, patched } = await quietPair();
  expect(await patched.send('resync')).toEqual({ ok: true });
  await patched.join(gameId);
  const [, whole, patch] = patched.wire;
  expect([whole[0], whole[2], patch[0], patch[2]]).toEqual(['state', 2, 'patch', 3]);
  expect(applyPatch(whole[1], patch[1])).toEqual(patched.state);
});

test('a socket that moves to another table starts again from a whole state', async () => {
  const { simulator, patched } = await quietPair();
  const other = await simulator.seatPlayers(['joueur3', 'joueur4']);
  await patched.join(other.gameId, { type: 'MONITOR' });
  expect(patched.wire.at(-1)).toMatchObject(['state', { table: { gameId: other.gameId } }, 1]);
});

test('`resync` is refused to a socket that is at no table', async () => {
  const simulator = await testSimulator();
  const client = await simulator.connect('joueur1');
  expect(await client.send('resync')).toMatchObject({ ok: false, code: 'NotSeated' });
});
