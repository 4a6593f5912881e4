import { expect, test } from 'vitest';
import { caughtUp, hostedTable, refusalOf, seatedGuest } from '../support/invitations';
import { testSimulator } from '../support/simulator';

const namesAt = ({ state }) => state.networkPlayers.map(({ username }) => username);

test('the room shows who is connected, rightly with two tabs open', async () => {
  const simulator = await testSimulator();
  const { invite, host } = await hostedTable(simulator);
  const first = await seatedGuest(simulator, invite);
  const second = simulator.connectAs(first.user);
  await second.until(() => second.state);
  first.close();
  await expect
    .poll(() => simulator.sockets.audience.clientsAt(host.state.table.gameId))
    .toHaveLength(2);
  await caughtUp(host);
  expect(host.state.networkPlayers).toMatchObject([
    { connected: true },
    { connected: true, guest: true },
  ]);
  second.close();
  await host.until(() => host.state.networkPlayers[1].connected === false);
});

test('the host adds and removes bots, which keep their colours at the start', async () => {
  const simulator = await testSimulator();
  const { host } = await hostedTable(simulator);
  await host.send('addBot');
  await host.send('addBot');
  expect(await host.send('addBot')).toMatchObject({ code: 'TableFull' });
  const [, removed, kept] = host.state.networkPlayers;
  expect(await host.send('configure', { seats: 2 })).toMatchObject({ code: 'SeatsTaken' });
  await host.send('remove', { userId: removed.userId });
  await host.send('configure', { seats: 2 });
  await host.send('start');
  expect(host.state.networkPlayers).toMatchObject([
    { username: 'joueur1', position: 0 },
    { username: kept.username, color: kept.color, bot: true, position: 1 },
  ]);
});

test('a table of bots closes when its last person leaves', async () => {
  const simulator = await testSimulator();
  const { gameId, host } = await hostedTable(simulator);
  await host.send('addBot');
  await host.send('leave');
  expect(simulator.store.tables.find(gameId).status).toBe('abandoned');
});

test('a removed person is told, is free, and comes back only with a newer invitation', async () => {
  const simulator = await testSimulator();
  const { gameId, invite, host } = await hostedTable(simulator);
  const other = await simulator.connect('joueur2');
  await other.join(gameId);
  await host.send('remove', { userId: other.user._id });
  await other.until(() => other.last('disconnect'));
  expect(other.state.table.removed).toBe(true);
  expect(simulator.store.tables.currentOf(other.user._id)).toBeUndefined();

  const sit = (key) =>
    simulator.call('POST', `/invitations/${key}/seat`, { token: other.user.token });
  expect(await simulator.connectAs(other.user).join(gameId, { invite })).toMatchObject({
    code: 'Removed',
  });
  expect(refusalOf(await sit(invite))).toBe('403 Removed');
  await host.send('renew');
  expect((await sit(host.state.table.invite)).status).toBe(200);
  expect(await simulator.connectAs(other.user).join(gameId)).toEqual({ ok: true });
  await caughtUp(host);
  expect(namesAt(host)).toEqual(['joueur1', 'joueur2']);
});

test('only the host sets the table up, and only before the start', async () => {
  const simulator = await testSimulator();
  const { invite, host } = await hostedTable(simulator);
  const guest = await seatedGuest(simulator, invite);
  const requests = [
    ['configure', { private: true }],
    ['addBot'],
    ['remove', { userId: host.user._id }],
    ['renew'],
  ];
  for (const request of requests)
    expect(await guest.send(...request)).toMatchObject({ code: 'NotHost' });
  expect(await host.send('remove', { userId: host.user._id })).toMatchObject({
    code: 'NotRemovable',
  });
  await host.send('start');
  for (const request of requests)
    expect(await host.send(...request)).toMatchObject({ code: 'AlreadyStarted' });
});

test('options are checked, at creation and after, and are those of the game', async () => {
  const simulator = await testSimulator();
  const { host } = await hostedTable(simulator, {
    gamekey: 'terraforming',
    options: { worldGovernment: true },
  });
  const { token } = await simulator.signIn('joueur2');
  for (const [options, message] of [
    [{ map: 'moon' }, 'The option "map" is one of: tharsis, hellas, elysium.'],
    [{ venus: 'yes' }, 'The option "venus" is one of: true, false.'],
    [{ worldGovernment: true, venus: false }, 'The option "worldGovernment" needs "venus".'],
    [{ toString: true }, expect.stringContaining('There is no option "toString".')],
  ]) {
    const body = { gamekey: 'terraforming', seats: 2, options };
    expect(await simulator.call('POST', '/tables', { token, body })).toEqual({
      status: 400,
      body: { code: 'InvalidOptions', message },
    });
    expect(await host.send('configure', { options })).toMatchObject({
      code: 'InvalidOptions',
      message,
    });
  }
  expect(await host.send('configure', { seats: 9 })).toMatchObject({ code: 'InvalidSeats' });
  await host.send('configure', { options: { map: 'elysium' } });
  await host.send('start');
  expect(host.state.table.options).toMatchObject({
    map: 'elysium',
    worldGovernment: true,
    draft: true,
  });
});

test('a guest hosts only while no account is at the table', async () => {
  const simulator = await testSimulator();
  const { gameId, invite, host } = await hostedTable(simulator);
  const guest = await seatedGuest(simulator, invite);
  await host.send('leave');
  await guest.until(() => guest.state.table.canStart);
  await host.join(gameId);
  expect(host.state.table).toMatchObject({ hostId: host.user._id, canStart: true });
});

test('`start` at creation gives a game against bots at once', async () => {
  const simulator = await testSimulator();
  const { host } = await hostedTable(simulator, { start: true });
  expect(host.state.state).toBe('AUCTION');
  expect(host.state.networkPlayers.filter(({ bot }) => bot)).toHaveLength(2);
});

test('the founder cannot be removed by a stand-in, and hosts again on return', async () => {
  const simulator = await testSimulator({ absenceMs: '0' });
  const { gameId, invite, host } = await hostedTable(simulator, { private: true });
  const guest = await seatedGuest(simulator, invite);
  host.close();
  await guest.until(() => guest.state.table.canStart);
  for (const request of [['configure', { private: false }], ['renew']])
    expect(await guest.send(...request)).toMatchObject({ code: 'NotHost' });

  const friend = await simulator.connect('joueur2');
  await friend.join(gameId, { invite });
  expect(await friend.send('remove', { userId: host.user._id })).toMatchObject({
    code: 'NotRemovable',
  });
  const back = simulator.connectAs(host.user);
  await back.join(gameId);
  expect(back.state.table).toMatchObject({ hostId: host.user._id, canStart: true });
});
