import { expect, test, vi } from 'vitest';
import { createRandom } from '../../simulator/engine/random';
import { megawatt } from '../../simulator/games/megawatt/rules';
import { MAX_BODY_BYTES } from '../../simulator/simulator';
import {
  MAX_MESSAGE_BYTES,
  MESSAGE_RATE,
  SOCKETS_PER_ACCOUNT,
} from '../../simulator/socket/SocketServer';
import { isAllowed } from '../../src/protocol/action';
import { playThroughCrashes } from '../support/crashes';
import { temporaryFolder, testSimulator } from '../support/simulator';
import { byTurn, movesStored, PAIR } from '../support/tables';

const REFUSAL = { code: expect.any(String), message: expect.any(String) };

test(
  'nothing that was acknowledged is lost or played twice when the process is killed',
  { tags: 'full' },
  async () => {
    const { games, damage } = await playThroughCrashes(temporaryFolder(), 4);
    const total = (figure: string) => games.reduce((sum, game) => sum + game[figure], 0);
    expect(total('moves')).toBeGreaterThan(10);
    for (const figure of ['undos', 'chats', 'deadlines', 'botMoves'])
      expect(total(figure), figure).toBeGreaterThan(0);
    expect([total('lost'), total('playedTwice'), damage]).toEqual([0, 0, []]);
  },
);

test('a failed write refuses the move, which can then be played', async () => {
  const simulator = await testSimulator();
  const { gameId, clients } = await simulator.seatPlayers(PAIR);
  const [mover] = byTurn(clients);
  const framesBefore = mover.frames.filter(({ event }) => event === 'state').length;
  simulator.store.db.exec('PRAGMA query_only = ON');
  expect(await mover.send('action', mover.actions[0])).toMatchObject({ code: 'NotStored' });
  expect(mover.frames.filter(({ event }) => event === 'state')).toHaveLength(framesBefore);
  simulator.store.db.exec('PRAGMA query_only = OFF');
  expect(await mover.send('action', mover.actions[0])).toEqual({ ok: true });
  expect(movesStored(simulator, gameId)).toBe(1);
});

test('a move whose snapshot cannot be written is not stored either', async () => {
  const simulator = await testSimulator();
  const { gameId } = await simulator.seatPlayers(PAIR);
  simulator.store.db.exec(`CREATE TRIGGER full BEFORE INSERT ON snapshots
    BEGIN SELECT RAISE(ABORT, 'disk full'); END`);
  const table = simulator.host.hold(gameId);
  const play = () => {
    const userId = table.stateFor(null).awaited[0];
    return table.act(userId, megawatt.bot(table.stateFor(userId), userId, createRandom('moves')));
  };
  for (let move = 1; move < 100; move++) expect(play()).toEqual({ ok: true });
  expect(play()).toMatchObject({ code: 'NotStored' });
  expect(movesStored(simulator, gameId)).toBe(99);
  simulator.store.db.exec('DROP TRIGGER full');
  expect(play()).toEqual({ ok: true });
  expect(movesStored(simulator, gameId)).toBe(100);
});

test('an exception in the rules stops that table only', async () => {
  const play = (state, ...move) =>
    state.players[0].username === 'joueur1' ? state.missing.field : megawatt.play(state, ...move);
  const simulator = await testSimulator({}, { rules: { megawatt: { ...megawatt, play } } });
  const [mover] = byTurn((await simulator.seatPlayers(PAIR)).clients);
  const {
    clients: [elsewhere],
  } = await simulator.seatPlayers(['joueur3']);
  expect(await mover.send('action', mover.actions[0])).toMatchObject({ code: 'TableHalted' });
  expect(mover.state.table.halted).toBe(true);
  await elsewhere.playWith(megawatt.bot);
  expect(simulator.errors).toEqual([expect.any(TypeError)]);
});

test.each(['view', 'offers', 'results', 'statistics', 'bot'])(
  'so does one in `%s`, when a bot moves',
  async (name) => {
    let isBroken = false;
    const broken = (...parameters) => (isBroken ? null.field : megawatt[name]?.(...parameters));
    const play = (state, seat, action) => {
      const next = megawatt.play(state, seat, action);
      isBroken ||= name === 'statistics' || (seat !== 0 && state.round > 1);
      return next;
    };
    const rules = { megawatt: { ...megawatt, play, [name]: broken } };
    const simulator = await testSimulator({}, { rules });
    const {
      clients: [player],
    } = await simulator.seatPlayers(['joueur1']);
    while (!player.state.table.halted) {
      await player.until(() => player.state.table.halted || player.actions.some(isAllowed));
      if (player.state.table.halted) break;
      await player.send(
        'action',
        megawatt.bot(player.state, player.user._id, createRandom('moves')),
      );
    }
    expect(await player.send('action', { class: 'ActionPass' })).toMatchObject({
      code: 'TableHalted',
    });
    expect(simulator.errors).toEqual([expect.any(TypeError)]);
    expect(await player.send('leave')).toEqual({ ok: true });
  },
);

test('bodies, messages and their rate are limited', async () => {
  const simulator = await testSimulator();
  expect(
    await simulator.call('POST', '/userinfo/signin', {
      body: { email: 'x'.repeat(MAX_BODY_BYTES) },
    }),
  ).toEqual({ status: 413, body: REFUSAL });
  const client = await simulator.connect('joueur1');
  const now = vi.spyOn(Date, 'now').mockReturnValue(Date.now());
  const outcomes = await Promise.all(
    Array.from({ length: MESSAGE_RATE.burst + 1 }, () => client.send('start')),
  ).finally(() => now.mockRestore());
  expect(outcomes.slice(-2).map(({ code }) => code)).toEqual(['NotSeated', 'TooManyMessages']);
  client.socket.emit('action', 'x'.repeat(MAX_MESSAGE_BYTES));
  expect(await client.until(() => client.last('disconnect'))).toBe('transport close');
});

const answerTo = (client) =>
  client.until(() => client.last('connect_error') ?? (client.last('games') && 'admitted'));

test('an account has a limited number of sockets, and gets one back when it closes', async () => {
  const simulator = await testSimulator();
  const user = await simulator.signIn('joueur1');
  const open = Array.from({ length: SOCKETS_PER_ACCOUNT }, () => simulator.connectAs(user));
  expect(new Set(await Promise.all(open.map(answerTo)))).toEqual(new Set(['admitted']));
  expect(await answerTo(simulator.connectAs(user))).toBe('TooManySockets');
  expect(await answerTo(await simulator.connect('joueur2'))).toBe('admitted');
  open[0].close();
  await expect.poll(() => answerTo(simulator.connectAs(user))).toBe('admitted');
});

test('a database that cannot be read fails a connection, not the server', async () => {
  const simulator = await testSimulator();
  const user = await simulator.signIn('joueur1');
  vi.spyOn(simulator.store.tokens, 'find').mockImplementationOnce(() => {
    throw new Error('disk I/O error');
  });
  expect(await answerTo(simulator.connectAs(user))).toBe('ServerError');
  expect(await answerTo(simulator.connectAs(user))).toBe('admitted');
});
