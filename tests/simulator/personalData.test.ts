import { describe, expect, test, vi } from 'vitest';
import { addAccount } from '../../simulator/accounts/newAccount';
import { removeAllButPastGames } from '../../simulator/accounts/removal';
import { megawatt } from '../../simulator/games/megawatt/rules';
import { REMOVED_NAME } from '../../src/catalogue/common/names';
import { createTable } from '../support/client';
import { caughtUp, hostedTable, refusalOf, seatedGuest } from '../support/invitations';
import { newDevice } from '../support/pushService';
import { temporaryFolder, testSimulator } from '../support/simulator';
import { secondConnection } from '../support/storage';
import { byTurn } from '../support/tables';

const password = 'tablee-demo';
const HUNT_GUEST = { username: 'Abeille', password: 'surprise' };

async function withLeaver(flags = {}) {
  const simulator = await testSimulator(flags);
  const account = { username: 'Partante', email: 'son.adresse@tablee.example', password };
  await addAccount(simulator.store, { ...account, canPlay7wonders: true }, () => undefined);
  const user = await simulator.signIn('Partante');
  const ask = (method: string, path: string, body?: object, { token } = user) =>
    simulator.call(method, path, { token, body });
  return { ...simulator, user, ask, remove: () => ask('DELETE', '/me', { password }) };
}

/** Partante has left every kind of trace: a finished game, one under way, words, a device, a hunt. */
async function withHistory(flags = {}) {
  const simulator = await withLeaver(flags);
  const { ask, seatPlayers } = simulator;
  const finished = await seatPlayers(['Partante', 'joueur2']);
  await Promise.all(finished.clients.map((client) => client.playWith(megawatt.bot)));
  const live = await seatPlayers(['Partante', 'joueur2'], { seed: 'graine-secrete' });
  await live.clients[1].send('chat', { text: 'Mots de l’autre' });
  await live.clients[0].send('chat', { text: 'Mes propres mots' });
  const { subscription } = newDevice();
  await ask('POST', '/me/subscriptions', subscription);
  await ask('POST', '/me/email', { password, email: 'autre.adresse@tablee.example' });
  await ask('POST', '/userinfo/language', { language: 'en' });
  await ask('POST', '/anniv2025/login', HUNT_GUEST);
  return { ...simulator, finished, live, subscription };
}

describe('the export', () => {
  test('is one versioned file of what is stored about its owner, with no secret', async () => {
    const { url, user, store, finished, live, subscription } = await withHistory();
    const response = await fetch(`${url}/api/me/export`, {
      headers: { authorization: `Bearer ${user.token}` },
    });
    expect(response.headers.get('content-disposition')).toMatch(/^attachment; .*\.json"$/);
    expect(response.headers.get('cache-control')).toBe('no-store');
    const text = await response.text();
    const data = JSON.parse(text);
    expect(data).toMatchObject({
      format: 'tablee-export',
      version: 1,
      profile: {
        username: 'Partante',
        email: user.email,
        pendingEmail: 'autre.adresse@tablee.example',
      },
      settings: { language: 'en', turnMail: true },
      pushDevices: [{ service: new URL(subscription.endpoint).host }],
      ratings: [{ gamekey: 'megawatt', games: 1 }],
      results: [{ gameId: finished.gameId, rating: { before: 1500 } }],
      chat: [{ gameId: live.gameId, text: 'Mes propres mots' }],
      hunts: [{ guest: 'Abeille', finds: ['login'] }],
      games: [
        {
          gameId: finished.gameId,
          status: 'finished',
          players: [{ isMe: true }, { username: 'joueur2' }],
        },
        { gameId: live.gameId, status: 'playing' },
      ],
    });
    expect(data.sessions).toHaveLength(3);
    const history = [...store.matches.history(finished.gameId, megawatt)];
    expect(data.games[0].moves.map(({ action }) => action)).toEqual(
      history.filter(({ move }) => move?.seat === 0).map(({ move }) => move.action),
    );
    expect(data.games[1].moves).toBeUndefined();
    const secrets = [user.token, 'argon2', subscription.endpoint, subscription.keys.auth];
    const others = ['graine-secrete', store.tables.find(live.gameId).invite, 'joueur2@', 'l’autre'];
    for (const secret of [...secrets, ...others]) expect(text).not.toContain(secret);
    expect(text).not.toMatch(/[0-9a-f]{64}/);
  });

  test('needs a sign-in, and is whole for someone who has done nothing', async () => {
    const { call, signIn } = await testSimulator();
    expect((await call('GET', '/me/export')).status).toBe(401);
    const { body } = await call('GET', '/me/export', await signIn('visiteur'));
    expect(body).toMatchObject({ profile: { canPlay: false }, games: [], chat: [], hunts: [] });
  });
});

describe('deleting an account on a running server', () => {
  test('leaves nothing personal in the database, while the others play on and keep their past', async () => {
    const simulator = await withHistory();
    const { ask, user, store, finished, live, subscription } = simulator;
    const [gone, kept] = live.clients;
    const read = async (path: string) => (await ask('GET', path, undefined, kept.user)).body;
    const rating = store.ladder.ratingOf('megawatt', kept.user._id);
    const steps = async () =>
      (await read(`/replays/megawatt/${finished.gameId}/seat`)).steps.length;
    const stepsBefore = await steps();
    const traces = [
      'Partante',
      'partante',
      '.adresse@',
      'propres mots',
      'Abeille',
      subscription.endpoint,
    ];
    traces.push(store.users.passwordHashOf(user._id));
    const { dump } = secondConnection(simulator);
    const tracesIn = (text: string) => traces.filter((trace) => text.includes(trace));
    expect(tracesIn(dump())).toEqual(traces);

    expect((await simulator.remove()).status).toBe(200);
    expect(tracesIn(dump())).toEqual([]);
    await gone.until(() => gone.last('disconnect'));
    expect((await ask('GET', '/userinfo/me')).status).toBe(401);
    for (const client of [kept, finished.clients[1]]) {
      await caughtUp(client);
      expect(tracesIn(JSON.stringify(client.state))).toEqual([]);
    }
    expect(kept.state.networkPlayers[0]).toMatchObject({ username: REMOVED_NAME, bot: true });
    expect(await steps()).toBe(stepsBefore);
    expect(await read(`/scores/megawatt/${finished.gameId}`)).toHaveLength(2);
    expect(store.ladder.ratingOf('megawatt', kept.user._id)).toEqual(rating);

    // An open page would ignore a message that took an erased one's number.
    await kept.send('chat', { text: 'Seul' });
    expect(store.chats.latest(live.gameId, 9).map(({ id }) => id)).toEqual([1, 3]);
    await kept.playWith(megawatt.bot);
    await kept.send('rematch');
    expect(tracesIn(dump())).toEqual([]);
    expect(store.ladder.entries('megawatt').map(({ username }) => username)).toEqual(['joueur2']);
    expect(simulator.errors).toEqual([]);
  });

  test('loses nothing to a wrong password, or to a write that fails', async () => {
    const simulator = await withLeaver();
    const { ask, store } = simulator;
    const { clients } = await simulator.seatPlayers(['Partante', 'joueur2']);
    const { dump } = secondConnection(simulator);
    const before = dump();
    expect(refusalOf(await ask('DELETE', '/me', { password: 'x' }))).toBe('403 InvalidCredentials');
    expect(refusalOf(await ask('DELETE', '/me'))).toBe('400 InvalidRequest');
    store.db.exec(
      "CREATE TEMP TRIGGER full BEFORE DELETE ON users BEGIN SELECT RAISE(FAIL, 'full'); END",
    );
    expect(refusalOf(await simulator.remove())).toBe('503 NotStored');
    expect(dump() === before).toBe(true);
    await byTurn(clients)[0].playWith(megawatt.bot, 1);
    expect(clients.map(({ socket }) => socket.connected)).toEqual([true, true]);
  });

  test('hands an open table over, and closes a game that has nobody left', async () => {
    const simulator = await withLeaver();
    const open = await simulator.seatPlayers(['Partante', 'joueur2'], {
      start: false,
      pace: 'slow',
    });
    const alone = await simulator.seatPlayers(['Partante']);
    const [heir, onlooker] = [open.clients[1], await simulator.connect('joueur3')];
    await onlooker.join(alone.gameId, { type: 'MONITOR' });
    await simulator.remove();
    await heir.until(() => heir.state.table.hostId === heir.user._id);
    expect(heir.state.networkPlayers).toHaveLength(1);
    await onlooker.until(() => onlooker.state.table.closed);
    expect(await heir.send('start')).toEqual({ ok: true });
    expect(simulator.errors).toEqual([]);
  });

  test('has a bot move at a slow table that nobody is looking at', async () => {
    const simulator = await withLeaver();
    const { store, host, user } = simulator;
    const other = await simulator.signIn('joueur2');
    const table = { gamekey: 'sevenWonders', seats: 3, pace: 'slow' };
    const gameId = await createTable(simulator.url, user.token, table);
    host.seat(gameId, { userId: other._id, username: other.username });
    host.visit(gameId, (opened) => opened.start(user._id));
    await vi.waitUntil(() => host.loadedCount === 0);
    const awaited = () => store.turns.of(gameId).map(({ userId }) => userId);
    expect(awaited()).toEqual([user._id, other._id]);
    await simulator.remove();
    await vi.waitFor(() => expect(awaited()).toEqual([other._id]));
  });

  test('is not stopped by a table that cannot be read', async () => {
    const simulator = await withLeaver();
    const { gameId } = await simulator.seatPlayers(['Partante', 'joueur2']);
    simulator.store.db.exec(
      `UPDATE snapshots SET match = 'x' || match WHERE table_id = '${gameId}'`,
    );
    expect((await simulator.remove()).status).toBe(200);
    expect(secondConnection(simulator).dump()).not.toContain('Partante');
  });

  test('goes on with past games after a restart', async () => {
    const dataDir = temporaryFolder();
    const first = await withHistory({ dataDir });
    first.host.close();
    removeAllButPastGames(first.store, first.user, first.host.games);
    const { dump } = secondConnection(first);
    await first.close();
    expect(dump()).toContain('Partante');
    await testSimulator({ dataDir });
    await vi.waitUntil(() => !dump().includes('Partante'));
  });

  test('keeps the progress of a hunt’s guest whom another account shares', async () => {
    const { ask, remove, signIn } = await withLeaver();
    const other = await signIn('joueur2');
    await ask('POST', '/anniv2025/login', HUNT_GUEST);
    await ask('POST', '/anniv2025/login', HUNT_GUEST, other);
    await remove();
    expect((await ask('GET', '/me/export', undefined, other)).body.hunts).toMatchObject([
      { finds: ['login'] },
    ]);
  });

  test('asks no password of a guest, who has none to change', async () => {
    const simulator = await testSimulator();
    const { invite, host } = await hostedTable(simulator);
    const { user } = await seatedGuest(simulator, invite, 'Passagère');
    await host.send('start');
    const body = { password: '', newPassword: 'x' };
    expect(refusalOf(await simulator.call('POST', '/me/password', { ...user, body }))).toBe(
      '403 Forbidden',
    );
    expect((await simulator.call('GET', '/me/export', user)).body.profile.guest).toBe(true);
    expect((await simulator.call('DELETE', '/me', user)).status).toBe(200);
    await host.playWith(megawatt.bot, 3);
    expect(secondConnection(simulator).dump()).not.toContain('Passagère');
  });

  test('is refused to the last admin', async () => {
    const { ask, signIn, store, user, remove } = await withLeaver();
    const admin = await signIn('admin');
    expect(refusalOf(await ask('DELETE', '/me', { password }, admin))).toBe('409 LastAdmin');
    store.users.update(user._id, { admin: 1 });
    const answers = await Promise.all([remove(), ask('DELETE', '/me', { password }, admin)]);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  });
});
