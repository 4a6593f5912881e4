import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { OWN_GAMES, RULES } from '../../simulator/games/registry';
import { IN_MEMORY, Store } from '../../simulator/store/store';
import { TELEVISION } from '../../simulator/tables/Presence';
import { TableHost } from '../../simulator/tables/TableHost';
import { statesOf } from '../../src/protocol/recording';
import { testSimulator } from '../support/simulator';
import { PAIR } from '../support/tables';

const ABSENCE_MS = 1000;
const { megawatt, terraforming } = RULES;

/** A host with no sockets and a clock of the test's own. */
function hostWithClock(store = new Store(IN_MEMORY)) {
  vi.useFakeTimers();
  const onError = vi.fn();
  const options = {
    store,
    games: OWN_GAMES,
    botDelayMs: 1e9,
    absenceMs: ABSENCE_MS,
    onError,
  };
  const host = new TableHost(options);
  void host.resumeAll();
  onTestFinished(() => {
    host.close();
    vi.useRealTimers();
  });
  const identity = (userId) => ({ userId, username: userId });
  return {
    host,
    store,
    wait: (share: number) => vi.advanceTimersByTimeAsync(share * ABSENCE_MS),
    create: (table = {}) =>
      host.create(identity('host'), { gamekey: 'megawatt', seats: 3, ...table }).gameId,
    /** Opens the table's page. Returns how to close it. */
    enter(gameId: string, userId: string) {
      const table = host.hold(gameId);
      const viewer = userId === TELEVISION ? null : userId;
      if (viewer) host.join(table, identity(userId), {});
      host.setPresent(table, viewer, true);
      return () => {
        host.setPresent(table, viewer, false);
        host.release(table);
      };
    },
  };
}

test('an absent player’s clock runs on while the only other person reloads', async () => {
  const { host, create, enter, wait } = hostWithClock();
  const gameId = create({ seats: 2 });
  const [closeMine, closeTheirs] = [enter(gameId, 'host'), enter(gameId, 'other')];
  host.visit(gameId, (table) => table.start('host'));
  await wait(5);
  closeTheirs();
  await wait(0.9);
  closeMine();
  expect(host.loadedCount).toBe(0);
  enter(gameId, 'host');
  const handOver = () => host.visit(gameId, (table) => table.handOver('host', 'other'));
  expect(handOver()).toMatchObject({ code: 'NotAbsent' });
  await wait(0.1);
  expect(handOver()).toEqual({ ok: true });
});

test('the others are told when an absent player comes back by announcing themselves', async () => {
  const { host, create, enter, wait } = hostWithClock();
  const gameId = create();
  const [, closeTheirs] = [enter(gameId, 'host'), enter(gameId, 'other')];
  host.visit(gameId, (table) => table.start('host'));
  const told = [];
  host.on('change', (table) => told.push(!!table.stateFor('host').networkPlayers[1].absent));
  closeTheirs();
  await wait(1);
  expect(told.at(-1)).toBe(true);
  enter(gameId, 'other');
  expect(told.at(-1)).toBe(false);
});

describe('before the start', () => {
  test('someone who is there takes over from an absent host, who keeps their seat', async () => {
    const { store, create, enter, wait } = hostWithClock();
    const gameId = create();
    const [closeHost, closeSecond] = ['host', 'second', 'third'].map((name) => enter(gameId, name));
    closeHost();
    await wait(0.9);
    closeSecond();
    expect(store.tables.find(gameId).host.userId).toBe('host');
    await wait(0.1);
    expect(store.tables.find(gameId)).toMatchObject({
      host: { userId: 'third' },
      members: { length: 3 },
    });
  });

  test('so does someone who was reloading at that moment', async () => {
    const { store, create, enter, wait } = hostWithClock();
    const gameId = create();
    await wait(0.5);
    enter(gameId, 'second')();
    await wait(0.6);
    enter(gameId, 'second');
    expect(store.tables.find(gameId).host.userId).toBe('second');
  });

  test.each([
    [{}, ['host', 'second']],
    [{}, []],
    [{ monitor: true }, [TELEVISION, 'second']],
    [{ monitor: true }, [TELEVISION]],
  ])('a table %j goes once %j have closed it', async (table, names) => {
    const { store, create, enter, wait } = hostWithClock();
    const gameId = create(table);
    for (const close of names.map((name) => enter(gameId, name))) {
      await wait(3);
      close();
    }
    await wait(0.9);
    expect(store.tables.find(gameId).status).toBe('open');
    await wait(0.1);
    expect([store.tables.find(gameId).status, store.tables.currentOf('host')]).toEqual([
      'abandoned',
      undefined,
    ]);
  });

  test('after a restart, everyone has the whole time to come back', async () => {
    const first = hostWithClock();
    const gameId = first.create();
    await first.wait(0.9);
    first.host.close();
    const { store, wait } = hostWithClock(first.store);
    await wait(0.9);
    expect(store.tables.find(gameId).status).toBe('open');
    await wait(0.1);
    expect(store.tables.find(gameId).status).toBe('abandoned');
  });

  test('a host who loses the right to play is replaced, and the heir can start', async () => {
    const first = await testSimulator();
    const { clients } = await first.seatPlayers(PAIR, { start: false });
    await first.close();
    const simulator = await testSimulator({ absenceMs: '2000', dataDir: first.settings.dataDir });
    const [host, heir] = clients.map(({ user }) => simulator.connectAs(user));
    await Promise.all([host, heir].map((client) => client.until(() => client.state)));
    const body = { userId: host.user._id, canPlay7wonders: false };
    await simulator.call('PATCH', '/users/canPlay7wonders', {
      ...(await simulator.signIn('admin')),
      body,
    });
    await heir.until(() => heir.state.table.canStart);
    expect(await heir.send('start')).toEqual({ ok: true });
  });
});

test('a leaver is announced, replaced in sight of all, and last everywhere', async () => {
  // The leaver's seat wins, whatever is played.
  const results = (game) =>
    terraforming
      .results(game)
      ?.toSorted((a, b) => b.username.localeCompare(a.username))
      .map((result, index) => ({ ...result, position: index + 1 }));
  const simulator = await testSimulator(
    {},
    { rules: { terraforming: { ...terraforming, results } } },
  );
  const { gameId, clients } = await simulator.seatPlayers(PAIR, { gamekey: 'terraforming' });
  const [stayer, leaver] = clients;
  const read = async (path, { user }) => (await simulator.call('GET', path, user)).body;
  const current = async () =>
    (await read(`/connectedPlayers/${stayer.user._id}`, stayer)).currentgame;
  await Promise.all(clients.map((client) => client.playWith(terraforming.bot, 3)));
  expect(await current()).not.toHaveProperty('closesOnLeave');

  await leaver.send('leave');
  await stayer.until(() => stayer.state.networkPlayers[1].bot);
  const notice = stayer.state.log.find(({ parts }) => parts[0].startsWith('quitte la table'));
  expect(notice).toMatchObject({ userId: leaver.user._id, targets: [stayer.user._id] });
  expect(stayer.state.networkPlayers[1].replacedAt).toBe(notice.id);
  expect(await current()).toMatchObject({ closesOnLeave: true });

  await stayer.playWith(terraforming.bot);
  const ranking = [
    { username: 'joueur1', position: 1 },
    { username: 'joueur2', position: 2, left: true },
  ];
  expect(stayer.state.results).toMatchObject(ranking);
  expect(await read(`/scores/terraforming/${gameId}`, stayer)).toMatchObject(ranking);
  expect((await read(`/connectedPlayers/${leaver.user._id}`, leaver)).games).toMatchObject([
    { position: 2, left: true },
  ]);
  expect((await read(`/terraforming/stats/user/${leaver.user._id}`, leaver)).global).toMatchObject({
    nbGames: 1,
    nbCompleted: 0,
    nbWins: 0,
  });
  const replay = statesOf(await read(`/replays/terraforming/${gameId}/seat`, stayer), 0);
  expect([replay[0].networkPlayers[1].bot, replay.at(-1)]).toEqual([undefined, stayer.state]);
});

test('a finished game keeps its scores when the rules change theirs', async () => {
  const first = await testSimulator();
  const { gameId, clients } = await first.seatPlayers(['joueur1']);
  const [{ user }] = clients;
  await clients[0].playWith(megawatt.bot);
  await first.close();
  const results = vi.fn(() => []);
  const later = await testSimulator(
    { dataDir: first.settings.dataDir },
    { rules: { megawatt: { ...megawatt, results } } },
  );
  const replay = statesOf(
    (await later.call('GET', `/replays/megawatt/${gameId}/seat`, user)).body,
    0,
  );
  const again = later.connectAs(user, { query: { table: gameId } });
  expect([replay.at(-1), await again.until(() => again.state)]).toEqual([
    clients[0].state,
    clients[0].state,
  ]);
  expect(results).not.toHaveBeenCalled();
});
