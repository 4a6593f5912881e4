import { describe, expect, test, vi } from 'vitest';
import { megawatt } from '../../simulator/games/megawatt/rules';
import { COLORS } from '../../src/protocol/colors';
import { statesOf } from '../../src/protocol/recording';
import { createTable } from '../support/client';
import { testSimulator } from '../support/simulator';
import { byTurn, movesStored, PAIR } from '../support/tables';

describe('before the start', () => {
  test('seats and colours are chosen once, and only the creator starts', async () => {
    const simulator = await testSimulator();
    const {
      gameId,
      clients: [host, guest],
    } = await simulator.seatPlayers(PAIR, { seats: 3, start: false });
    expect(await guest.join(gameId, { position: 0 })).toMatchObject({ code: 'PositionTaken' });
    expect(await guest.join(gameId, { position: 3 })).toMatchObject({ code: 'PositionTaken' });
    expect(await guest.join(gameId, { color: COLORS.red })).toMatchObject({ code: 'ColorTaken' });
    expect(await guest.join(gameId, { color: COLORS.cyan, position: 2 })).toEqual({ ok: true });
    await host.until(() => host.last('state_intro').takenPosition.includes(2));
    expect(await guest.send('start')).toMatchObject({ code: 'NotHost' });
    await host.send('start');
    expect(host.state.networkPlayers.map(({ username, bot }) => [username, bot])).toEqual([
      ['joueur1', undefined],
      ['Bot vert', true],
      ['joueur2', undefined],
    ]);
  });

  test('the lobby follows the tables, and a full or missing one closes the socket', async () => {
    const simulator = await testSimulator();
    const lobby = await simulator.connect('joueur3');
    const {
      gameId,
      clients: [host],
    } = await simulator.seatPlayers(PAIR, { start: false });
    await lobby.until(() => lobby.last('tables')?.tables[0]?.players.length === 2);
    expect(lobby.last('games')).toEqual({ megawatt: [gameId] });
    for (const [id, code] of [
      [gameId, 'TableFull'],
      ['nowhere', 'TableNotFound'],
    ]) {
      const late = await simulator.connect('joueur4');
      expect(await late.join(id)).toMatchObject({ code });
      expect(await late.until(() => late.last('disconnect'))).toBe('io server disconnect');
    }
    await host.send('start');
    await lobby.until(() => !lobby.last('games').megawatt);
  });

  test('a table passes to the next player when its creator leaves, and goes with the last', async () => {
    const simulator = await testSimulator();
    const {
      gameId,
      clients: [host, guest],
    } = await simulator.seatPlayers(PAIR, { start: false });
    await host.send('leave');
    await guest.until(() => guest.state.table.canStart);
    await guest.send('leave');
    expect(simulator.store.tables.find(gameId).status).toBe('abandoned');
  });

  test.each([
    [{ gamekey: 'tarot', seats: 3 }, 'UnknownGame'],
    [{ gamekey: 'megawatt', seats: 5 }, 'InvalidSeats'],
    [{ gamekey: 'megawatt', seats: '3' }, 'InvalidRequest'],
  ])('%j is refused', async (body, code) => {
    const simulator = await testSimulator();
    const { token } = await simulator.signIn('joueur1');
    expect(await simulator.call('POST', '/tables', { token, body })).toMatchObject({
      status: 400,
      body: { code },
    });
  });

  test('a person plays at one table at a time', async () => {
    const simulator = await testSimulator();
    const {
      clients: [first],
    } = await simulator.seatPlayers(['joueur1'], { start: false });
    const other = await simulator.seatPlayers(['joueur2'], { start: false });
    await expect(createTable(simulator.url, first.user.token, {})).rejects.toThrow('AlreadyInGame');
    expect(await first.join(other.gameId)).toMatchObject({ code: 'AlreadyInGame' });
  });
});

describe('actions', () => {
  test('a malformed, out-of-turn, never-offered, repeated or stale one changes nothing', async () => {
    const simulator = await testSimulator();
    const { gameId, clients } = await simulator.seatPlayers(PAIR);
    const [mover, other] = byTurn(clients);
    const [offer, , unused] = mover.actions;
    const codeFor = async (client, action) => (await client.send('action', action)).code;
    for (const nonsense of [
      null,
      7,
      'pass',
      [],
      {},
      { ...offer, offerId: 4 },
      { ...offer, auctionValue: 'all' },
    ]) {
      expect(await codeFor(mover, nonsense)).toBe('MalformedAction');
    }
    expect(await codeFor(mover, { class: offer.class, auctionValue: 9 })).toBe('NotOffered');
    expect(await codeFor(other, offer)).toBe('NotYourTurn');
    expect(await codeFor(mover, { class: 'action.auction.ActionAuctionFold' })).toBe('NotOffered');
    expect(
      await codeFor(mover, {
        class: offer.class,
        auctionPowerPlant: { price: 50 },
        auctionValue: 50,
      }),
    ).toBe('NotOffered');
    expect(await codeFor(mover, { ...offer, auctionValue: 1 })).toBe('InvalidBid');
    expect(movesStored(simulator, gameId)).toBe(0);

    expect(await Promise.all([codeFor(mover, offer), codeFor(mover, offer)])).toEqual([
      undefined,
      'NotYourTurn',
    ]);
    await other.until(() => other.actions.length);
    await other.send('action', other.actions[0]);
    await mover.until(() => mover.actions.length);
    expect([await codeFor(mover, offer), await codeFor(mover, unused)]).toEqual([
      'StaleOffer',
      'StaleOffer',
    ]);
    expect(movesStored(simulator, gameId)).toBe(2);
  });

  test('the stored offer counts, not the client’s copy of it', async () => {
    const simulator = await testSimulator();
    const [mover] = byTurn((await simulator.seatPlayers(PAIR)).clients);
    await mover.send('action', { ...mover.actions[0], auctionPowerPlant: { price: 50 } });
    expect(mover.state.board.auction.plant).toBe(3);
  });

  test('claiming another player’s id gives neither their offers nor their move', async () => {
    const simulator = await testSimulator();
    const { gameId, clients } = await simulator.seatPlayers(PAIR);
    const [victim, rival] = byTurn(clients);
    for (const impostor of [rival, await simulator.connect('joueur3')]) {
      await impostor.join(gameId, { userId: victim.user._id, username: victim.user.username });
      expect(Object.values(impostor.state.actions).flat()).toEqual([]);
      expect(await impostor.send('action', victim.actions[0])).toMatchObject({ ok: false });
    }
    expect(movesStored(simulator, gameId)).toBe(0);
  });

  test('a socket needs a token with the right to play', async () => {
    const simulator = await testSimulator();
    const clients = [
      simulator.connectAs({ _id: '1', username: 'x' }),
      await simulator.connect('visiteur'),
    ];
    expect(
      await Promise.all(clients.map((client) => client.until(() => client.last('connect_error')))),
    ).toEqual(['Unauthorized', 'Forbidden']);
  });
});

describe('a game in progress', () => {
  test('a restart resumes it, with the same offers, and its result is recorded once', async () => {
    const first = await testSimulator();
    const {
      gameId,
      clients: [before],
    } = await first.seatPlayers(['joueur1'], { seats: 4 });
    await before.playWith(megawatt.bot, 40);
    await before.until(() => before.actions.length && before.state.awaited.length === 1);
    await first.close();

    const second = await testSimulator({ dataDir: first.settings.dataDir });
    const after = second.connectAs(before.user);
    // No announcement: the token is enough.
    expect(await after.until(() => after.state)).toEqual(before.state);
    await after.playWith(megawatt.bot);
    await second.close();

    const third = await testSimulator({ dataDir: first.settings.dataDir });
    const { body } = await third.call('GET', `/connectedPlayers/${after.user._id}`, after.user);
    const mine = after.state.results.find((result) => result.userId === after.user._id);
    expect(body).toMatchObject({
      currentgame: null,
      games: [{ gameId, position: mine.position, score: mine.score, nbPlayers: 4 }],
    });
  });

  test('a bot takes the seat of a player who leaves', async () => {
    const simulator = await testSimulator();
    const {
      gameId,
      clients: [stayer, leaver],
    } = await simulator.seatPlayers(PAIR);
    await leaver.send('leave');
    await stayer.playWith(megawatt.bot);
    expect(stayer.state.networkPlayers[1]).toMatchObject({ username: 'joueur2', bot: true });
    expect(
      simulator.store.results
        .ofTable(gameId)
        .map((row) => row.control)
        .sort(),
    ).toEqual(['left', 'person']);
  });

  test('the others may hand a long-gone player’s seat to a bot, and they take it back', async () => {
    const first = await testSimulator();
    const { clients } = await first.seatPlayers(PAIR);
    await first.close();
    const simulator = await testSimulator({ absenceMs: '1', dataDir: first.settings.dataDir });
    const [stayer, gone] = clients.map(({ user }) => simulator.connectAs(user));
    await Promise.all([stayer, gone].map((client) => client.until(() => client.state)));
    const seat = { userId: gone.user._id };
    expect(await stayer.send('handover', seat)).toMatchObject({ code: 'NotAbsent' });
    gone.close();
    await stayer.until(() => stayer.state.networkPlayers[1].absent);
    expect(await stayer.send('handover', seat)).toEqual({ ok: true });
    await stayer.playWith(megawatt.bot, 10);
    const back = simulator.connectAs(gone.user);
    await back.until(() => back.state);
    expect(back.state.networkPlayers[1]).toEqual({
      ...seat,
      username: 'joueur2',
      color: COLORS.green,
      position: 1,
      connected: true,
    });
    await Promise.all([stayer, back].map((client) => client.playWith(megawatt.bot)));
  });

  test('a table that nobody watches leaves memory', async () => {
    const simulator = await testSimulator();
    const { clients } = await simulator.seatPlayers(PAIR);
    expect(simulator.host.loadedCount).toBe(1);
    for (const client of clients) client.close();
    await expect.poll(() => simulator.host.loadedCount).toBe(0);
  });

  test('an older snapshot is upgraded when its table is opened', async () => {
    const first = await testSimulator();
    const {
      clients: [before],
    } = await first.seatPlayers(['joueur1']);
    await before.playWith(megawatt.bot, 3);
    await first.close();
    const upgrade = (state) => ({ ...state, round: state.round + 100 });
    const options = {
      rules: { megawatt: { ...megawatt, version: megawatt.version + 1, upgrade } },
    };
    for (const moves of [3, 1]) {
      const later = await testSimulator({ dataDir: first.settings.dataDir }, options);
      const after = later.connectAs(before.user);
      await after.playWith(megawatt.bot, moves);
      expect(Math.floor(after.state.board.round / 100)).toBe(1);
      await later.close();
    }
  });
});

describe('televisions and replays of finished games', () => {
  test('a television hosts without a seat, is found by its code, and cannot act', async () => {
    const simulator = await testSimulator();
    const [tv, phone] = await Promise.all([
      simulator.connect('joueur1'),
      simulator.connect('joueur1'),
    ]);
    const gameId = await createTable(simulator.url, tv.user.token, { monitor: true });
    await tv.join(gameId, { type: 'MONITOR' });
    await phone.until(() => phone.last('tables')?.tables.length);
    expect(phone.last('tables').tables[0]).not.toHaveProperty('host');
    const found = await simulator.call(
      'GET',
      `/tables/${gameId.slice(0, 5).toLowerCase()}`,
      phone.user,
    );
    expect(found.body).toEqual({ gamekey: 'megawatt', gameId });
    expect(await tv.send('start')).toMatchObject({ ok: false });

    await phone.join(gameId);
    expect(await tv.send('start')).toEqual({ ok: true });
    await phone.until(() => phone.actions.length);
    expect(await tv.send('action', phone.actions[0])).toMatchObject({ code: 'OnlyWatching' });
    expect(await tv.send('leave')).toMatchObject({ code: 'OnlyWatching' });
    expect(JSON.stringify(tv.frames)).not.toContain('offerId');
  });

  test('an account keeps three open televisions at most', async () => {
    const simulator = await testSimulator();
    const { _id, token } = await simulator.signIn('joueur1');
    for (let count = 0; count < 5; count++)
      await createTable(simulator.url, token, { monitor: true });
    expect(simulator.store.tables.openedBy(_id)).toHaveLength(3);
  });

  test('a finished game is shown again as it was sent, without playing a move', async () => {
    const play = vi.fn(megawatt.play);
    const simulator = await testSimulator({}, { rules: { megawatt: { ...megawatt, play } } });
    const {
      gameId,
      clients: [player],
    } = await simulator.seatPlayers(['joueur1']);
    const replay = (view, user) =>
      simulator.call('GET', `/replays/megawatt/${gameId}/${view}`, user);
    expect((await replay('public', player.user)).status).toBe(404);
    await player.playWith(megawatt.bot);
    play.mockClear();

    const sent = player.frames.filter(
      ({ event, payload }) => event === 'state' && payload.state !== 'INTRO',
    );
    expect(statesOf((await replay('seat', player.user)).body, 0)).toEqual(
      sent.map(
        ({
          payload: {
            table: { canUndo, undoId, order, hints, ...table },
            ...payload
          },
        }) => ({
          ...payload,
          table,
          networkPlayers: payload.networkPlayers.map(({ connected, ...seat }) => seat),
        }),
      ),
    );
    const stranger = await simulator.signIn('joueur2');
    expect((await replay('seat', stranger)).status).toBe(403);
    expect(JSON.stringify((await replay('public', stranger)).body)).toMatch(
      /^(?!.*offerId).*GAME_OVER/,
    );
    expect(play).not.toHaveBeenCalled();
  });
});
