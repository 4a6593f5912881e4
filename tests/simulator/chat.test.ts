import { expect, test } from 'vitest';
import { removeAccount } from '../../simulator/accounts/removal';
import { CHAT_RATE } from '../../simulator/socket/chat';
import { adjustableClock, caughtUp, hostedTable, seatedGuest } from '../support/invitations';
import { temporaryFolder, testSimulator } from '../support/simulator';

const heardBy = ({ frames }) =>
  frames.filter(({ event }) => event === 'chat').map(({ payload }) => payload);

test('players hear what was typed, to the letter, and again after a restart', async () => {
  const dataDir = temporaryFolder();
  const first = await testSimulator({ dataDir });
  const { gameId, invite, host } = await hostedTable(first);
  const guest = await seatedGuest(first, invite);
  const text = ' <b>{x}</b>\0\n\ud83d é 🎲 ';
  expect(await guest.send('chat', { text, userId: host.user._id, username: 'joueur1' })).toEqual({
    ok: true,
  });
  await host.send('start');
  await host.send('chat', { text: 'Bien joué !', quick: 'wellPlayed' });
  const said = [
    { id: 1, userId: guest.user._id, username: 'Marie', text, at: expect.any(Number) },
    {
      id: 2,
      userId: host.user._id,
      username: 'joueur1',
      text: 'Bien joué !',
      quick: 'wellPlayed',
      at: expect.any(Number),
    },
  ];
  expect(heardBy(host)).toEqual(said);
  await first.close();

  const back = (await testSimulator({ dataDir })).connectAs(guest.user);
  await back.join(gameId);
  expect(heardBy(back)).toEqual(said);
});

test('spectators, leavers and other tables neither write nor read', async () => {
  const simulator = await testSimulator();
  const {
    gameId,
    clients: [host, leaver],
  } = await simulator.seatPlayers(['joueur1', 'joueur2']);
  const elsewhere = (await simulator.seatPlayers(['joueur3'])).clients[0];
  await leaver.send('leave');
  await host.send('chat', { text: 'before' });
  const spectator = await simulator.connect('joueur4');
  await spectator.join(gameId, { type: 'MONITOR' });
  await leaver.join(gameId);
  await host.send('chat', { text: 'after' });
  for (const client of [spectator, leaver])
    expect(await client.send('chat', { text: 'psst' })).toMatchObject({ code: 'OnlyWatching' });
  await caughtUp(elsewhere);
  expect([spectator, leaver, elsewhere].flatMap(heardBy)).toEqual([]);
  await caughtUp(host);
  expect(heardBy(host).map(({ text }) => text)).toEqual(['before', 'after']);
});

test('a message has 1 to 500 characters, and comes at the stated rate', async () => {
  const skip = adjustableClock();
  const { host } = await hostedTable(await testSimulator());
  const say = async (text) => (await host.send('chat', { text })).code;
  expect([await say(' \n'), await say('x'.repeat(501))]).toEqual([
    'EmptyMessage',
    'MessageTooLong',
  ]);
  for (let count = 0; count < CHAT_RATE.burst; count++)
    expect(await say('🎲'.repeat(500))).toBeUndefined();
  expect(await say('more')).toBe('TooManyMessages');
  skip(CHAT_RATE.everyMs);
  expect(await say('more')).toBeUndefined();
});

test('removing an account removes what it said', async () => {
  const simulator = await testSimulator();
  const { gameId, clients } = await simulator.seatPlayers(['joueur1', 'joueur2']);
  for (const client of clients) await client.send('chat', { text: client.user.username });
  simulator.host.close();
  removeAccount(simulator.store, clients[0].user);
  expect(simulator.store.chats.latest(gameId, 9)).toMatchObject([{ text: 'joueur2' }]);
});
