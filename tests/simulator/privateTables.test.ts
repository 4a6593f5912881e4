import { expect, test } from 'vitest';
import { codeOf } from '../../src/protocol/socket';
import { caughtUp, hostedTable, playOut, refusalOf } from '../support/invitations';
import { testSimulator } from '../support/simulator';

const UNKNOWN = 'ZZZZZZZZZZZZ';

/** All that a stranger who knows an id is told by the routes and events that take one. */
async function probe(simulator, user, gameId: string) {
  const answers = [];
  for (const path of [
    `/tables/${codeOf(gameId)}`,
    `/invitations/${gameId}`,
    `/scores/megawatt/${gameId}`,
    `/replays/megawatt/${gameId}/public`,
    `/replays/megawatt/${gameId}/seat`,
  ])
    answers.push(await simulator.call('GET', path, { token: user.token }));
  for (const type of ['PLAYER', 'MONITOR']) {
    const client = simulator.connectAs(user, { query: { table: gameId, type } });
    answers.push(
      await client.send('leave', { gameId }),
      await client.join(gameId, { type, invite: gameId }),
    );
    await client.until(() => client.last('disconnect'));
    answers.push(client.frames);
  }
  return answers;
}

test.each(['open', 'playing', 'finished'])(
  'to a stranger, even an admin, a private table that is %s is like one that does not exist',
  async (status) => {
    const simulator = await testSimulator();
    const lobby = await simulator.connect('admin');
    const { gameId, invite, host } = await hostedTable(simulator, { private: true, seats: 2 });
    if (status === 'playing') await host.send('start');
    if (status === 'finished') await playOut(host);

    expect(await probe(simulator, lobby.user, gameId)).toEqual(
      await probe(simulator, lobby.user, UNKNOWN),
    );
    const later = simulator.connectAs(lobby.user);
    await caughtUp(later);
    expect(later.last('tables').tables).toEqual([]);
    const { token } = lobby.user;
    const lists = [
      `/connectedPlayers/${host.user._id}`,
      `/connectedPlayers/${lobby.user._id}`,
      '/me/televisions',
    ];
    const told = await Promise.all(lists.map((path) => simulator.call('GET', path, { token })));
    expect(JSON.stringify([lobby.frames, later.frames, told])).not.toMatch(
      new RegExp(`${gameId}|${invite}|joueur1`),
    );
  },
);

test('a private game is in its players’ history and replays, and in no ladder', async () => {
  const simulator = await testSimulator();
  const { gameId, invite, host } = await hostedTable(simulator, { private: true, seats: 2 });
  const friend = await simulator.connect('joueur2');
  expect(await friend.join(gameId, { invite })).toEqual({ ok: true });
  await playOut(host, friend);
  const get = (path) => simulator.call('GET', path, { token: friend.user.token });
  expect((await get(`/connectedPlayers/${friend.user._id}`)).body.games).toMatchObject([
    { gameId },
  ]);
  expect((await get(`/scores/megawatt/${gameId}`)).body).toHaveLength(2);
  expect((await get(`/replays/megawatt/${gameId}/public`)).status).toBe(200);
  expect((await get('/ladder/megawatt')).body.results).toEqual([]);
  // A member needs no invitation to come back.
  expect(await simulator.connectAs(friend.user).join(gameId)).toEqual({ ok: true });
});

test('a television shows a private table to its players, or with the invitation until it is renewed', async () => {
  const simulator = await testSimulator();
  const { gameId, invite, host } = await hostedTable(simulator, { private: true });
  const [own, borrowed] = [
    simulator.connectAs(host.user, { query: { table: gameId, type: 'MONITOR' } }),
    await simulator.connect('joueur2'),
  ];
  await own.join(gameId, { type: 'MONITOR' });
  await borrowed.join(gameId, { type: 'MONITOR', invite });
  expect([own, borrowed].map(({ state }) => state.table.invite)).toEqual([invite, invite]);

  await host.send('renew');
  await borrowed.until(() => borrowed.last('disconnect'));
  await caughtUp(own);
  expect(own.state.table.invite).toBe(host.state.table.invite);
  expect(JSON.stringify(borrowed.frames)).not.toContain(host.state.table.invite);
  expect(await (await simulator.connect('joueur2')).join(gameId, { invite })).toMatchObject({
    code: 'TableNotFound',
  });
});

test('a public table keeps its invitation from spectators, and sends them away as it turns private', async () => {
  const simulator = await testSimulator();
  const { gameId, invite, host } = await hostedTable(simulator);
  const spectator = await simulator.connect('joueur2');
  await spectator.join(gameId, { type: 'MONITOR' });
  const lobby = await simulator.connect('joueur3');
  await lobby.until(() => lobby.last('games')?.megawatt);

  await host.send('configure', { private: true });
  await spectator.until(() => spectator.last('disconnect'));
  await lobby.until(() => !lobby.last('games').megawatt);
  expect(JSON.stringify([spectator.frames, lobby.frames])).not.toContain(invite);
  const { token } = lobby.user;
  expect(refusalOf(await simulator.call('GET', `/tables/${codeOf(gameId)}`, { token }))).toBe(
    '404 TableNotFound',
  );
});

test('a television’s code, which the lobby showed, is replaced as its table turns private', async () => {
  const simulator = await testSimulator();
  const { gameId, invite, host } = await hostedTable(simulator, { monitor: true });
  expect(codeOf(invite)).toBe(codeOf(gameId));
  await host.send('configure', { private: true });
  expect(refusalOf(await simulator.call('GET', `/invitations/${codeOf(gameId)}`))).toBe(
    '410 InvitationRenewed',
  );
});
