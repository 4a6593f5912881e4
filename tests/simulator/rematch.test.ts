import { expect, test } from 'vitest';
import { createTable } from '../support/client';
import { hostedTable, playOut, seatedGuest } from '../support/invitations';
import { temporaryFolder, testSimulator } from '../support/simulator';

async function finishedGame(simulator, table = {}) {
  const { gameId, invite, host } = await hostedTable(simulator, table);
  const guest = await seatedGuest(simulator, invite);
  expect(await host.send('rematch')).toMatchObject({ code: 'NotOver' });
  await playOut(host, guest);
  return { gameId, invite, host, guest };
}

test('everyone who asks gets the same new table, as the old one was, even across a restart', async () => {
  const dataDir = temporaryFolder();
  const first = await testSimulator({ dataDir });
  const { gameId, invite, host, guest } = await finishedGame(first, { private: true });
  const { networkPlayers, table: old } = host.state;
  const { gameId: next } = await guest.send('rematch');
  await host.until(() => host.state.table.rematch);
  expect(host.state.table.rematch).toEqual({ gameId: next, ready: [guest.user._id] });
  await guest.join(next);
  expect(guest.state.networkPlayers[0]).toMatchObject({ username: 'joueur1', expected: true });
  expect(first.store.tables.currentOf(host.user._id)).toBeUndefined();
  await first.close();

  const second = await testSimulator({ dataDir });
  const back = second.connectAs(host.user);
  await back.join(gameId);
  expect(await back.send('rematch')).toEqual({ ok: true, gameId: next });
  expect(back.state.table.rematch.ready).toHaveLength(2);
  await back.join(next);
  expect(back.state.table).toMatchObject({ ...old, gameId: next, canStart: true });
  expect(back.state.table.invite).not.toBe(invite);
  const { body } = await second.call('GET', `/invitations/${invite}`, guest.user);
  expect(body).toMatchObject({ gameId: next, isSeated: true });
  await back.send('start');
  expect(back.state.networkPlayers).toMatchObject(networkPlayers);
  expect(back.state.networkPlayers.filter(({ expected }) => expected)).toEqual([]);
  expect(await second.connectAs(guest.user).join(next)).toEqual({ ok: true });
});

test('a kept seat is no stranger’s, and goes to a bot if its player does not come', async () => {
  const simulator = await testSimulator();
  const { gameId, host, guest } = await finishedGame(simulator);
  const { gameId: next } = await host.send('rematch');
  await host.join(next);
  expect(await (await simulator.connect('joueur2')).join(next)).toMatchObject({
    code: 'TableFull',
  });
  const spectator = await simulator.connect('joueur2');
  await spectator.join(gameId, { type: 'MONITOR' });
  expect(spectator.state.table.rematch).toBeUndefined();
  expect(await spectator.send('rematch')).toMatchObject({ code: 'OnlyWatching' });

  await host.send('start');
  expect(host.state.networkPlayers.filter(({ bot }) => bot)).toHaveLength(2);
  expect(host.state.table.unrated).toBeUndefined();
  expect(await guest.send('rematch')).toMatchObject({ code: 'AlreadyStarted' });
  expect(guest.state.table.rematch).toBeUndefined();
});

test('a rematch that everyone left can be asked for again, but not from another table', async () => {
  const simulator = await testSimulator();
  const { host, guest } = await finishedGame(simulator, { seats: 2 });
  const { gameId: next } = await host.send('rematch');
  await guest.until(() => guest.state.table.rematch);
  await host.send('leave', { gameId: next });
  await guest.until(() => !guest.state.table.rematch);

  await createTable(simulator.url, host.user.token, {});
  expect(await host.send('rematch')).toMatchObject({ code: 'AlreadyInGame' });
  const seedOf = (id) => simulator.store.tables.find(id).seed;
  expect(seedOf((await guest.send('rematch')).gameId)).not.toBe(seedOf(next));
  expect(await host.send('rematch')).toMatchObject({ code: 'AlreadyInGame' });
});
