import { describe, expect, test, vi } from 'vitest';
import { RULES } from '../../simulator/games/registry';
import { statesOf } from '../../src/protocol/recording';
import { tellsOfUndo } from '../../src/protocol/state';
import { testSimulator } from '../support/simulator';
import { clockedServer } from '../support/slowTables';
import { secondConnection } from '../support/storage';
import { byTurn, PAIR, WRITTEN_SCENE } from '../support/tables';

const { megawatt } = RULES;

/** A Megawatt table at which `opener` has put plant 3 up, and `rival` is awaited. */
async function auction(table = {}, names = PAIR, flags = {}) {
  const server = await clockedServer(flags);
  const { gameId, clients } = await server.simulator.seatPlayers(names, table);
  const [opener] = byTurn(clients);
  const before = opener.state;
  await opener.send('action', opener.actions[0]);
  await Promise.all(clients.map((client) => client.until(() => client.state.board.auction)));
  const [rival, third] = byTurn(clients.filter((client) => client !== opener));
  return { server, gameId, opener, rival, third, before };
}

/** Resolves once a client has read all that the server sent it before. */
const flush = (client) => client.send('unknown');

describe('undo', () => {
  test('takes a play back after a restart, for everyone, and spends its offers', async () => {
    const { server, gameId, before, ...seats } = await auction();
    expect([before.table.canUndo, seats.rival.state.table.canUndo]).toEqual([false, false]);
    await server.restartAfter(0);
    const opener = await server.open(seats.opener.user, gameId);
    const rival = await server.open(seats.rival.user, gameId);
    expect(opener.state.table.canUndo).toBe(true);

    expect(await opener.send('undo')).toEqual({ ok: true });
    await rival.until(() => !rival.state.board.auction);
    expect(opener.state.board).toEqual(before.board);
    expect(rival.state.log.at(-1)).toMatchObject({ id: 3, phrase: { key: 'table.undo' } });
    const [spent] = before.actions[opener.user._id];
    expect(await opener.send('action', spent)).toMatchObject({ code: 'StaleOffer' });

    await server.restartAfter(0);
    const back = await server.open(opener.user, gameId);
    expect([back.state.board, back.actions]).toEqual([before.board, opener.actions]);
    expect(await back.send('undo', {})).toMatchObject({ code: 'NothingToUndo' });
  });

  test('sent twice with its id, takes back one play', async () => {
    const { seatPlayers } = await testSimulator();
    const [player] = (await seatPlayers(['joueur1'], { gamekey: 'terraforming', seats: 1 }))
      .clients;
    await player.playWith(RULES.terraforming.bot, 2);
    const { undoId } = player.state.table;
    const answers = await Promise.all([1, 2].map(() => player.send('undo', { undoId })));
    expect(answers).toMatchObject([{ ok: true }, { code: 'StaleUndo' }]);
    expect([player.state.state, player.state.table.canUndo]).toEqual(['PRELUDE', true]);
  });

  test('says why not', async () => {
    const { server, gameId, opener, rival } = await auction();
    const onlooker = await server.simulator.connect('joueur3');
    await onlooker.join(gameId, { type: 'MONITOR' });
    expect(onlooker.state.table).not.toHaveProperty('canUndo');
    expect(await onlooker.send('undo')).toMatchObject({ code: 'OnlyWatching' });
    expect(await opener.send('undo', { undoId: 1 })).toMatchObject({ code: 'MalformedMessage' });
    await rival.send('action', rival.actions[0]);
    expect(await opener.send('undo')).toMatchObject({
      code: 'CannotUndo',
      message: 'Trop tard : quelqu’un a joué depuis.',
    });
    await opener.send('action', opener.actions.at(-1));
    expect((await opener.send('undo')).message).toContain('tiré ou montré');
  });

  test('is refused at a table that turned it off, and at a replay', async () => {
    const { server, opener } = await auction({ undo: false });
    expect(opener.state.table).toMatchObject({ undo: false, canUndo: false });
    expect(await opener.send('undo')).toMatchObject({ code: 'NoUndo' });
    const { clients } = await server.simulator.seatAtReplay('joueur3', WRITTEN_SCENE);
    expect(await clients[0].send('undo')).toMatchObject({ code: 'NoUndo' });
  });

  test('is too late once a bot has decided for someone whose time ran out', async () => {
    const { server, opener, rival } = await auction({ turnLimitMs: 60_000 });
    server.clock.advance(60_000);
    expect((await opener.send('undo')).phrase.key).toBe('refused.undo.overtaken');
    expect((await rival.send('undo')).phrase.key).toBe('refused.undo.playedFor');
  });

  test.each([
    [true, 240_000],
    [false, 60_000],
  ])('being allowed: %s, a bot waits %i ms after a play', async (undo, delayMs) => {
    const { seatPlayers } = await testSimulator({ botDelayMs: '60000' });
    const [player] = (await seatPlayers(['joueur1'], { gamekey: 'heliopolis', undo })).clients;
    const timers = vi.spyOn(globalThis, 'setTimeout');
    while (player.actions.length > 0)
      await player.send(
        'action',
        player.actions.findLast(({ ok }) => ok !== false),
      );
    const delays = timers.mock.calls.map(([, delay]) => delay).filter((delay) => delay >= 60_000);
    timers.mockRestore();
    expect(delays).toEqual([delayMs]);
  });

  test('leaves a replay of what was seen, whose results are those of the plays that stood', async () => {
    const simulator = await testSimulator();
    const { gameId, clients } = await simulator.seatPlayers(PAIR);
    let undos = 0;
    for (let count = 0; !clients[0].state.results; count++) {
      const [mover] = byTurn(clients);
      const action = megawatt.bot(mover.state, mover.user._id, [1, 2, 3, count]);
      expect(await mover.send('action', action)).toEqual({ ok: true });
      if (count % 3 === 0 && mover.state.table.canUndo) undos += (await mover.send('undo')).ok;
      await Promise.all(clients.map(flush));
    }
    const [player] = clients;
    expect(await player.send('undo')).toMatchObject({ code: 'NotPlaying' });
    const { body } = await simulator.call('GET', `/replays/megawatt/${gameId}/seat`, player.user);
    const states = statesOf(body, 0);
    const played = ({ board, log, actions }) => ({ board, log, actions });
    const sent = player.frames.filter(({ event, payload }) => event === 'state' && payload.board);
    expect(states.map(played)).toEqual(sent.map(({ payload }) => played(payload)));
    expect(undos).toBeGreaterThan(10);
    expect(states.filter(({ log }) => tellsOfUndo(log.at(-1)))).toHaveLength(undos);
    for (const { points, rounds } of player.state.results) expect(points).toHaveLength(rounds);

    // Played as a table, the recording waits for the moves, and never for an undo.
    const joiner = await simulator.connect('joueur3');
    await joiner.join(simulator.host.openReplay(body));
    await joiner.until(() => joiner.actions.length > 0);
    expect(await joiner.send('undo')).toMatchObject({ code: 'NoUndo' });
    expect(body.steps.filter((step) => step.sent && !step.sent.action.offerId)).toEqual([]);
  });
});

describe('a standing order', () => {
  const TRIO = [...PAIR, 'joueur3'];

  test('is told to its owner alone, and bids after a restart', async () => {
    const { server, gameId, opener, rival, third } = await auction(
      { seats: 3, pace: 'slow' },
      TRIO,
    );
    const { order } = third.state.table;
    await Promise.all([opener, rival].map(flush));
    const heard = () => [opener.frames.length, rival.frames.length];
    const before = heard();
    expect(await third.send('order', { ...order, amount: 20 })).toEqual({ ok: true });
    expect(third.state.table.order).toEqual({ ...order, isPlaced: true, amount: 20 });
    await Promise.all([opener, rival].map(flush));
    expect(heard()).toEqual(before);

    await server.restartAfter(0);
    const back = await server.open(rival.user, gameId);
    await back.send('action', back.actions[0]);
    expect(back.state.board.auction.bids[third.user._id]).toBe(5);
    expect(
      server.calls.filter((call) => call.userId === third.user._id && call.reason === 'turn'),
    ).toEqual([]);
    const missed = await server.simulator.call('GET', `/tables/${gameId}/since`, opener.user);
    expect(missed.body.steps).toHaveLength(2);
  });

  test('leaves no step in the replay of a game', async () => {
    const { server, gameId, opener, rival } = await auction();
    const { orderId } = opener.state.table.order;
    await opener.send('order', { orderId, amount: 20 });
    await opener.send('order', { orderId, withdraw: true });
    await Promise.all([opener, rival].map((client) => client.playWith(megawatt.bot)));
    const { call, store } = server.simulator;
    const { body } = await call('GET', `/replays/megawatt/${gameId}/public`, rival.user);
    expect(body.steps).toHaveLength(store.matches.lastNumber(gameId) + 1 - 2);
    expect(body.steps.every(({ received }) => received[0])).toBe(true);
  });

  test('lapses when its seat goes to a bot', async () => {
    const { server, gameId, rival, third } = await auction({ seats: 3 }, TRIO);
    await third.send('order', { ...third.state.table.order, amount: 20 });
    const orders = () => server.simulator.store.matches.load(gameId, megawatt).orders;
    expect(orders()).toHaveLength(1);
    vi.spyOn(server.simulator.store.tables, 'save').mockImplementationOnce(() => {
      throw new Error('disk full');
    });
    expect(await third.send('leave')).toMatchObject({ code: 'NotStored' });
    expect(orders()).toHaveLength(1);
    expect(await third.send('leave')).toEqual({ ok: true });
    expect(orders()).toBeUndefined();
    await rival.until(() => rival.state.networkPlayers.some(({ bot }) => bot));
  });

  test.each([
    [{ orderId: '1.3', amount: 4.5 }, 'MalformedMessage'],
    [undefined, 'MalformedMessage'],
    [{ orderId: '1.3', amount: 500 }, 'InvalidAmount'],
    [{ orderId: '1.9', amount: 10 }, 'NoOrder'],
  ])('%j is refused with %s', async (request, code) => {
    const { opener } = await auction();
    expect(await opener.send('order', request)).toMatchObject({ ok: false, code });
  });
});

test('an undo or an order adds to nobody’s thinking time', async () => {
  const { server, gameId, opener, rival } = await auction();
  server.clock.advance(1000);
  const { orderId } = opener.state.table.order;
  expect(await opener.send('order', { orderId, amount: 3 })).toEqual({ ok: true });
  expect(await rival.send('order', { orderId, withdraw: true })).toEqual({ ok: true });
  expect(await opener.send('undo')).toEqual({ ok: true });
  const query = `SELECT SUM(answered_at - offered_at) AS ms FROM moves WHERE table_id = '${gameId}'`;
  expect(secondConnection(server.simulator).rows(query)).toEqual([{ ms: 0 }]);
});
