import { expect, test } from 'vitest';
import { megawatt } from '../../simulator/games/megawatt/rules';
import { NEW_GUESTS } from '../../simulator/http/invitations';
import { TOKEN_LIFETIMES_MS } from '../../simulator/store/tokens';
import { createTable } from '../support/client';
import {
  adjustableClock,
  askAsGuest,
  caughtUp,
  hostedTable,
  playOut,
  refusalOf,
  seatedGuest,
} from '../support/invitations';
import { spawnSimulator } from '../support/process';
import { temporaryFolder, testSimulator } from '../support/simulator';

const whoIs = (simulator, token) => simulator.call('GET', '/userinfo/me', { token });

test('a guest types a name, is seated, and finds their seat again after a restart', async () => {
  const dataDir = temporaryFolder();
  const first = await testSimulator({ dataDir });
  const { gameId, invite, host } = await hostedTable(first);
  const {
    token,
    gamekey,
    gameId: seatedAt,
    ...user
  } = (await askAsGuest(first, invite, ' Zoe\u0301 ')).body;
  expect([gamekey, seatedAt]).toEqual(['megawatt', gameId]);
  expect(user).toMatchObject({ username: 'Zoé', guest: true, canPlay7wonders: false });
  await host.send('start');
  await first.close();

  const second = await testSimulator({ dataDir });
  expect((await whoIs(second, token)).body).toEqual(user);
  const guest = second.connectAs({ ...user, token });
  const back = second.connectAs(host.user);
  await Promise.all([guest, back].map((client) => client.playWith(megawatt.bot, 1)));
  expect(guest.state.table).toMatchObject({ gameId, unrated: 'guest' });
});

test('a name that is unfit, at the table or an account’s is refused; another table may have it', async () => {
  const simulator = await testSimulator();
  const { invite } = await hostedTable(simulator);
  await askAsGuest(simulator, invite, 'Marie');
  for (const [name, refusal] of [
    [' MARIE', '409 NameTaken'],
    ['joueur1', '409 NameTaken'],
    ['Admin', '409 UsernameAlreadyTaken'],
    ['Bot rouge', '400 ReservedUsername'],
    ['  ', '400 InvalidUsername'],
    ['x'.repeat(33), '400 InvalidUsername'],
  ])
    expect(refusalOf(await askAsGuest(simulator, invite, name)), name).toBe(refusal);
  const other = await hostedTable(simulator, { monitor: true });
  expect((await askAsGuest(simulator, other.invite, 'Marie')).status).toBe(200);
});

test('a guest’s token opens no other call, table or lobby', async () => {
  const simulator = await testSimulator();
  const {
    clients: [player],
    gameId: finished,
  } = await simulator.seatPlayers(['joueur2'], { start: false });
  await playOut(player);
  const other = (
    await simulator.call('POST', '/tables', {
      token: player.user.token,
      body: { gamekey: 'megawatt', seats: 4 },
    })
  ).body;
  const { invite } = await hostedTable(simulator);
  const guest = await seatedGuest(simulator, invite);
  const values = {
    gamekey: 'megawatt',
    gameId: finished,
    view: 'public',
    userId: player.user._id,
    code: other.gameId.slice(0, 5),
    invite: other.invite,
  };
  const body = {
    gamekey: 'megawatt',
    seats: 2,
    email: '',
    userId: guest.user._id,
    canPlay7wonders: true,
  };

  const opened = [];
  for (const { method, url } of simulator.routes) {
    if (method === 'HEAD' || !url.startsWith('/api/') || /\*|logout/.test(url)) continue;
    // Like a logout, it would end the token that the other calls need.
    if (`${method} ${url}` === 'DELETE /api/me') continue;
    const path = url.slice(4).replace(/:(\w+)/g, (_all, name) => values[name] ?? 'x');
    const isOpenTo = async (token = '') => {
      const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
      const request = {
        method,
        headers,
        body: method === 'GET' ? undefined : JSON.stringify(body),
      };
      return (await fetch(`${simulator.url}/api${path}`, request)).ok;
    };
    if ((await isOpenTo(guest.user.token)) && !(await isOpenTo())) opened.push(`${method} ${url}`);
  }
  expect(opened.sort()).toEqual([
    'DELETE /api/me/sessions',
    'GET /api/me/export',
    'GET /api/me/notices',
    'GET /api/me/sessions',
    'GET /api/me/tables',
    'GET /api/userinfo/me',
    'POST /api/guests/transfers',
  ]);

  for (const identity of [{}, { type: 'MONITOR' }, { invite: other.invite }]) {
    const socket = simulator.connectAs(guest.user, { query: { table: other.gameId } });
    expect(await socket.join(other.gameId, identity)).toMatchObject({ code: 'TableNotFound' });
    expect(socket.state).toBeUndefined();
  }
  const lobby = simulator.connectAs(guest.user, { query: { table: 'none' } });
  await caughtUp(lobby);
  expect(
    [...guest.frames, ...lobby.frames].filter(({ event }) => !event.startsWith('state')),
  ).toEqual([]);

  const { token } = await simulator.signIn('admin');
  expect(JSON.stringify((await simulator.call('GET', '/users', { token })).body)).not.toContain(
    'Marie',
  );
  expect((await simulator.call('PATCH', '/users/canPlay7wonders', { token, body })).status).toBe(
    404,
  );
  for (const email of ['Marie', '', `GUEST ${guest.user._id}`])
    expect(
      (await simulator.call('POST', '/userinfo/signin', { body: { email, password: '' } })).status,
    ).toBe(401);
});

test('a seat moves to another device by a key that works once, and signs the first one out', async () => {
  const skip = adjustableClock();
  const simulator = await testSimulator();
  const { gameId, invite } = await hostedTable(simulator);
  const guest = await seatedGuest(simulator, invite);
  const newKey = async () =>
    (await simulator.call('POST', '/guests/transfers', { token: guest.user.token })).body;
  const arrive = (body) => simulator.call('POST', '/guests/arrivals', { body });

  const late = await newKey();
  skip(TOKEN_LIFETIMES_MS.transfer);
  expect(refusalOf(await arrive(late))).toBe('400 InvalidToken');
  const transfer = await newKey();
  expect((await whoIs(simulator, transfer.key)).status).toBe(401);
  const { body: moved } = await arrive(transfer);
  expect(moved).toMatchObject({ _id: guest.user._id, gameId });
  expect(refusalOf(await arrive(transfer))).toBe('400 InvalidToken');
  await guest.until(() => guest.last('disconnect'));
  expect((await whoIs(simulator, guest.user.token)).status).toBe(401);
  expect(await simulator.connectAs(moved).join(gameId)).toEqual({ ok: true });
});

test('a guest who signs up keeps their seat and their game, and still awaits the grant', async () => {
  const simulator = await testSimulator();
  const { gameId, invite, host } = await hostedTable(simulator, { seats: 2, private: true });
  const guest = await seatedGuest(simulator, invite);
  await host.send('start');
  const account = { username: 'Marie L', email: 'marie@tablee.example', password: 'secret' };
  await simulator.call('POST', '/userinfo/signup', { token: guest.user.token, body: account });
  const user = await simulator.signIn(account.email, account.password);
  expect(user).toMatchObject({ _id: guest.user._id, username: 'Marie L', canPlay7wonders: false });
  expect(user.guest).toBeUndefined();

  await playOut(host, simulator.connectAs(user));
  const get = (path) => simulator.call('GET', path, { token: user.token });
  expect((await get(`/connectedPlayers/${user._id}`)).body.games).toMatchObject([{ gameId }]);
  expect((await get(`/replays/megawatt/${gameId}/seat`)).status).toBe(200);
  await expect(createTable(simulator.url, user.token, {})).rejects.toThrow('Forbidden');

  // An account's token makes a sign-up no different.
  const another = { username: 'Paul', email: 'paul@tablee.example', password: 'secret' };
  const { body } = await simulator.call('POST', '/userinfo/signup', {
    token: user.token,
    body: another,
  });
  expect(body._id).not.toBe(user._id);
});

test('new guests are limited by address', async () => {
  const simulator = await testSimulator();
  const { invite, host } = await hostedTable(simulator);
  for (let count = 0; count < NEW_GUESTS.burst; count++) {
    const { body } = await askAsGuest(simulator, invite);
    expect(await host.send('remove', { userId: body._id })).toEqual({ ok: true });
  }
  expect(refusalOf(await askAsGuest(simulator, invite))).toBe('429 TooManyAttempts');
});

test('with GUESTS off, an invitation seats only those who may play', async () => {
  const simulator = await testSimulator({ guests: 'off' });
  const { invite } = await hostedTable(simulator, { private: true });
  const sit = async (name) =>
    simulator.call('POST', `/invitations/${invite}/seat`, {
      token: (await simulator.signIn(name)).token,
    });
  expect(refusalOf(await askAsGuest(simulator, invite))).toBe('403 GuestsOff');
  expect(refusalOf(await sit('visiteur'))).toBe('403 GuestsOff');
  expect((await sit('joueur2')).status).toBe(200);
});

test('a guest with no seat and no game is removed, and any guest once their token has expired', async () => {
  const skip = adjustableClock();
  const dataDir = temporaryFolder();
  let simulator = await testSimulator({ dataDir });
  const played = await hostedTable(simulator, { seats: 2 });
  const player = await seatedGuest(simulator, played.invite);
  await playOut(played.host, player);
  const { invite } = await hostedTable(simulator);
  const [sitter, leaver] = [
    await seatedGuest(simulator, invite),
    await seatedGuest(simulator, invite, 'Paul'),
  ];
  await leaver.send('leave');
  async function afterRestart() {
    await simulator.close();
    simulator = await testSimulator({ dataDir });
    return [player, sitter, leaver].map(({ user }) => !!simulator.store.users.byId(user._id));
  }

  expect(await afterRestart()).toEqual([true, true, false]);
  skip(TOKEN_LIFETIMES_MS.session);
  expect(await afterRestart()).toEqual([false, false, false]);
  expect(
    simulator.store.results.rankingOf(played.gameId).map(({ username }) => username),
  ).toContain('Marie');
  expect(simulator.errors).toEqual([]);
});

test('another invitation seats the same guest, once they are free and unless they were removed', async () => {
  const simulator = await testSimulator();
  const first = await hostedTable(simulator);
  const second = await hostedTable(simulator, { monitor: true });
  const { _id, token } = (await askAsGuest(simulator, first.invite)).body;
  const ask = ({ invite }) =>
    simulator.call('POST', '/guests', { token, body: { invite, username: 'Mimi' } });
  expect(refusalOf(await ask(second))).toBe('409 AlreadyInGame');
  await first.host.send('remove', { userId: _id });
  expect(refusalOf(await ask(first))).toBe('403 Removed');
  expect((await ask(second)).body).toMatchObject({ _id, username: 'Mimi', gameId: second.gameId });
});

test('a request whose answer was lost gives the same guest again, though they filled the table', async () => {
  const simulator = await testSimulator();
  const { invite } = await hostedTable(simulator, { seats: 2 });
  const ask = (retryKey) =>
    simulator.call('POST', '/guests', { body: { invite, username: 'Marie', retryKey } });
  const { _id } = (await ask('a'.repeat(32))).body;
  const { token } = (await ask('a'.repeat(32))).body;
  expect((await whoIs(simulator, token)).body._id).toBe(_id);
  expect(refusalOf(await ask('b'.repeat(32)))).toBe('409 TableFull');
});

test(
  'guests are on, unless a flag or the environment turns them off',
  { tags: 'full' },
  async () => {
    for (const [flags, env, guests] of [
      [[], {}, true],
      [[], { GUESTS: '0' }, false],
      [['--no-guests'], {}, false],
      [['--guests', 'off'], {}, false],
      [['--guests'], { GUESTS: '0' }, true],
    ]) {
      const server = await spawnSimulator(['--hosted', '--data-dir', temporaryFolder(), ...flags], {
        env,
      });
      const config = await (await fetch(`${server.url}/config.json`)).json();
      await server.stop();
      expect(config.guests, JSON.stringify([flags, env])).toBe(guests);
    }
  },
);

test('the first device cannot ask again for a seat that has moved', async () => {
  const simulator = await testSimulator();
  const { invite } = await hostedTable(simulator);
  const ask = () =>
    simulator.call('POST', '/guests', {
      body: { invite, username: 'Marie', retryKey: 'a'.repeat(32) },
    });
  const { token } = (await ask()).body;
  const { body } = await simulator.call('POST', '/guests/transfers', { token });
  await simulator.call('POST', '/guests/arrivals', { body });
  expect(refusalOf(await ask())).toBe('409 NameTaken');
});

test('a seated guest’s new tokens count against the same limit', async () => {
  const simulator = await testSimulator();
  const { invite } = await hostedTable(simulator);
  const { token } = (await askAsGuest(simulator, invite)).body;
  const ask = () =>
    simulator.call('POST', '/guests', { token, body: { invite, username: 'Marie' } });
  for (let count = 1; count < NEW_GUESTS.burst; count++) expect((await ask()).status).toBe(200);
  expect(refusalOf(await ask())).toBe('429 TooManyAttempts');
});
