import sharp from 'sharp';
import { expect, test } from 'vitest';
import { builtApp } from '../../simulator/http/builtApp';
import { WRONG_CODES } from '../../simulator/http/InvitationDesk';
import { PREVIEW_SIZE } from '../../simulator/preview/linkPreview';
import { INVITATION_WAIT_MS } from '../../simulator/tables/hosting';
import { GAME_KEYS } from '../../src/protocol/games';
import { codeOf } from '../../src/protocol/socket';
import {
  adjustableClock,
  askAsGuest,
  hostedTable,
  playOut,
  refusalOf,
  seatedGuest,
} from '../support/invitations';
import { testSimulator } from '../support/simulator';

const look = (simulator, invite, token?) =>
  simulator.call('GET', `/invitations/${encodeURIComponent(invite)}`, { token });

test('a link, or its short code however it is typed, describes the table to anyone', async () => {
  const simulator = await testSimulator();
  const { gameId, invite, host } = await hostedTable(simulator, {
    gamekey: 'terraforming',
    options: { map: 'hellas' },
  });
  expect(host.state.table.invite).toBe(invite);
  const code = codeOf(invite);
  for (const typed of [invite, `${invite}.`, code, ` ${code.toLowerCase()} `, [...code].join('-')])
    expect((await look(simulator, typed)).body, typed).toEqual({
      gamekey: 'terraforming',
      gameId,
      invite,
      host: 'joueur1',
      seats: 3,
      players: [{ username: 'joueur1', color: 'red' }],
      options: expect.objectContaining({ map: 'hellas', venus: true }),
      status: 'open',
      isSeated: false,
      takesGuests: true,
    });
  const { token } = await simulator.signIn('joueur2');
  expect((await simulator.call('GET', `/tables/${code}`, { token })).body).toEqual({
    gamekey: 'terraforming',
    gameId,
    invite,
  });
});

test('a wrong, renewed or used-up invitation, and a full or started table, each say so', async () => {
  const simulator = await testSimulator();
  const { gameId, invite: first, host } = await hostedTable(simulator, { seats: 2 });
  const answers = async (invite) => [
    refusalOf(await look(simulator, invite)),
    refusalOf(await askAsGuest(simulator, invite, 'Paul')),
  ];
  for (const wrong of [gameId, first.slice(0, -1)])
    expect(await answers(wrong)).toEqual(Array(2).fill('404 InvitationNotFound'));

  await host.send('renew');
  const { invite } = host.state.table;
  for (const old of [first, codeOf(first)])
    expect(await answers(old)).toEqual(Array(2).fill('410 InvitationRenewed'));

  const guest = await seatedGuest(simulator, invite);
  expect(refusalOf(await askAsGuest(simulator, invite, 'Paul'))).toBe('409 TableFull');
  expect((await look(simulator, invite)).body.status).toBe('full');
  await host.send('start');
  expect(refusalOf(await askAsGuest(simulator, invite, 'Paul'))).toBe('409 AlreadyStarted');
  await playOut(host, guest);
  expect(await answers(invite)).toEqual(Array(2).fill('410 InvitationSpent'));
  // Even the old link takes a player back to their own table.
  expect((await look(simulator, first, guest.user.token)).body).toMatchObject({
    gameId,
    status: 'finished',
    isSeated: true,
  });
  expect(simulator.errors).toEqual([]);
});

test('wrong codes are limited on every route that takes one, and a right link still opens', async () => {
  const skip = adjustableClock();
  const simulator = await testSimulator();
  const { invite, host } = await hostedTable(simulator);
  const { token } = host.user;
  const tries = (code) => [
    () => look(simulator, code),
    () => askAsGuest(simulator, code),
    () => simulator.call('GET', `/tables/${code}`, { token }),
    () => simulator.call('POST', `/invitations/${code}/seat`, { token }),
  ];
  for (let right = 0; right <= WRONG_CODES.burst; right++)
    expect((await look(simulator, codeOf(invite))).status).toBe(200);
  for (let wrong = 0; wrong < WRONG_CODES.burst; wrong++)
    expect((await tries('00000')[wrong % 4]()).status).toBe(404);
  for (const attempt of [...tries('00000'), ...tries(codeOf(invite))])
    expect(refusalOf(await attempt())).toBe('429 TooManyAttempts');
  expect((await look(simulator, invite)).status).toBe(200);
  skip(WRONG_CODES.everyMs);
  expect((await look(simulator, codeOf(invite))).status).toBe(200);
});

test('an account that awaits its grant sits down by invitation, and gets that table alone', async () => {
  const simulator = await testSimulator();
  const { gameId, invite, host } = await hostedTable(simulator);
  const visitor = await simulator.signIn('visiteur');
  const { token } = visitor;
  expect((await simulator.call('POST', `/invitations/${invite}/seat`, { token })).body).toEqual({
    gamekey: 'megawatt',
    gameId,
  });
  const client = simulator.connectAs(visitor);
  await client.until(() => client.state);
  expect(client.state.table.unrated).toBe('guest');
  await host.until(() => host.state.networkPlayers[1]?.connected);
  expect(client.last('games')).toBeUndefined();
  const body = { gamekey: 'megawatt', seats: 2 };
  expect((await simulator.call('POST', '/tables', { token, body })).status).toBe(403);
});

test('a table whose link was shared waits a day for friends, with nobody at it', async () => {
  const skip = adjustableClock();
  const simulator = await testSimulator({ absenceMs: '0' });
  const { token } = await simulator.signIn('joueur1');
  const body = { gamekey: 'megawatt', seats: 2, private: true };
  const { gameId, invite } = (await simulator.call('POST', '/tables', { token, body })).body;
  const host = await simulator.connect('joueur1');
  await host.join(gameId);
  await host.send('configure', { private: false });
  await host.send('share');
  host.close();
  await expect.poll(() => simulator.host.loadedCount).toBe(0);
  await new Promise((resolve) => setTimeout(resolve));
  await simulator.host.closeDeserted();
  expect((await look(simulator, invite)).body.status).toBe('open');
  skip(INVITATION_WAIT_MS);
  await simulator.host.closeDeserted();
  expect(refusalOf(await look(simulator, invite))).toBe('410 InvitationSpent');
});

test('the link’s page carries a preview, in the host’s language, where a name stays text', async () => {
  const simulator = await testSimulator({ open: true }, { frontend: builtApp });
  const account = { username: '"><b>$&', email: 'host@tablee.example', password: 'secret' };
  await simulator.call('POST', '/userinfo/signup', {
    body: account,
    headers: { 'content-language': 'en' },
  });
  const { token } = await simulator.signIn(account.email, account.password);
  const { invite } = (
    await simulator.call('POST', '/tables', { token, body: { gamekey: 'sevenWonders', seats: 3 } })
  ).body;
  const pageOf = async (path) => (await fetch(`${simulator.url}/join/${path}`)).text();

  const page = await pageOf(invite);
  expect(page).toContain(
    '<meta property="og:title" content="&quot;&gt;&lt;b&gt;$&amp; invites you to play 7 Wonders" />',
  );
  expect(page).not.toContain('<b>');
  const picture = await fetch(/"og:image" content="(.*?)"/.exec(page)[1]);
  expect(picture.headers.get('content-type')).toBe('image/png');
  for (const other of [codeOf(invite), 'X'.repeat(invite.length)])
    expect(await pageOf(other)).toContain('<title>Tablée</title>');
});

test.each(GAME_KEYS)('%s has its preview picture', async (gamekey) => {
  expect(await sharp(`public/previews/${gamekey}.png`).metadata()).toMatchObject(PREVIEW_SIZE);
});
