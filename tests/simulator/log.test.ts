import { expect, onTestFinished, test } from 'vitest';
import { addAccount } from '../../simulator/accounts/newAccount';
import { RULES } from '../../simulator/games/registry';
import { builtApp } from '../../simulator/http/builtApp';
import { tableLabel } from '../../simulator/monitoring/activity';
import { createLog } from '../../simulator/monitoring/log';
import { forPeople } from '../../simulator/monitoring/standardError';
import { mailKeyOf, noticeKeys } from '../../simulator/notices/keys';
import { readSettings } from '../../simulator/settings';
import { codeOf } from '../../src/protocol/socket';
import { call } from '../support/client';
import { seatedGuest } from '../support/invitations';
import { failure, mailServer } from '../support/mailServer';
import { noticeTable } from '../support/notices';
import { spawnSimulator } from '../support/process';
import { temporaryFolder, testSimulator } from '../support/simulator';

const ZOE = { username: 'Zéphyrine', email: 'zephyrine@tablee.example', password: 'crème brûlée' };
const SMTP_PASSWORD = 'relais/secret';

/** Takes the log at its most talkative. */
function logKeeper() {
  const lines: string[] = [];
  return {
    flags: { logLevel: 'debug' },
    options: { report: undefined, logTo: { write: (line: string) => void lines.push(line) } },
    lines,
    entries: () => lines.map((line) => JSON.parse(line)),
    expectNone(secrets: string[]) {
      expect(secrets.filter((secret) => !(secret?.length >= 5))).toEqual([]);
      const forms = secrets.flatMap((secret) => [secret, encodeURIComponent(secret)]);
      expect(forms.filter((form) => lines.some((line) => line.includes(form)))).toEqual([]);
    },
  };
}

async function hostedWithPlayer(log, options = {}, flags = {}) {
  const simulator = await testSimulator(
    { ...log.flags, hosted: true, ...flags },
    { ...log.options, ...options },
  );
  await addAccount(simulator.store, { ...ZOE, canPlay7wonders: true }, (user) => user);
  const player = simulator.connectAs(await simulator.signIn(ZOE.email, ZOE.password));
  const { body } = await simulator.call('POST', '/tables', {
    ...player.user,
    body: { gamekey: 'sevenWonders', seats: 3, private: true },
  });
  await player.join(body.gameId);
  return { simulator, player, ...body };
}

test('accounts and mail leave their routes and failures in the log, and no secret', async () => {
  const log = logKeeper();
  const quoted = [];
  // As a spam filter does, the first refusal quotes the mail.
  const smtp = await mailServer((attempt, mail) => {
    const [link] = /http\S+/.exec(mail.text);
    quoted.push(new URL(link).searchParams.get('verifyToken'));
    const message = `<${ZOE.email}> is greylisted for ${link} (${SMTP_PASSWORD})`;
    return attempt === 0 && Object.assign(failure(451), { message });
  });
  const smtpUrl = smtp.smtpUrl.replace('//', `//club:${encodeURIComponent(SMTP_PASSWORD)}@`);
  const simulator = await testSimulator(
    { ...log.flags, hosted: true, smtpUrl },
    { ...log.options, frontend: builtApp, mailRetryDelaysMs: [1] },
  );
  const post = (path, body) => simulator.call('POST', `/userinfo/${path}`, { body });
  await post('signup', ZOE);
  await expect.poll(() => smtp.links).toHaveLength(1);
  await post('verifyEmail', smtp.links[0]);
  await post('signin', { ...ZOE, password: 'a wrong guess' });
  await post('resetPassword', ZOE);
  await expect.poll(() => smtp.links).toHaveLength(2);
  const [link] = /http\S+/.exec(smtp.mails[1].text);
  await fetch(link, { headers: { cookie: 'session=biscuit', referer: link } });
  const { userId, verifyToken } = smtp.links[1];
  const body = { password: 'tarte tatin', tempPassword: verifyToken };
  await simulator.call('PATCH', `/userinfo/${userId}`, { body });
  const { token } = await simulator.signIn(ZOE.email, body.password);
  await fetch(`${simulator.url}/api/userinfo/signin`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', authorization: `Bearer ${token}` },
    body: '{"password": "half sent',
  });
  const mailKey = mailKeyOf(simulator.store, userId);
  await simulator.call('POST', `/mail/stop?key=${mailKey}`, { body: {} });
  await simulator.call('GET', `/unknown/${token}`);
  await post('logout', { token });
  await simulator.close();

  const entries = log.entries();
  expect([entries[0], entries.at(-1).msg]).toMatchObject([
    { level: 'info', msg: 'started', mode: 'hosted', url: simulator.url },
    'stopped',
  ]);
  for (const entry of [
    { level: 'info', method: 'POST', route: '/api/userinfo/signin', status: 400 },
    { level: 'info', method: 'PATCH', route: '/api/userinfo/:userId', status: 200 },
    { level: 'info', route: '/api/*', status: 404 },
    { level: 'debug', method: 'GET', status: 200 },
  ])
    expect(entries).toContainEqual(expect.objectContaining({ msg: 'request', ...entry }));
  expect(entries.filter(({ level }) => level === 'error')).toMatchObject([
    {
      msg: 'Error in mail, to be tried again',
      err: { message: expect.stringMatching(/451.*is greylisted for/) },
    },
  ]);
  log.expectNone([
    ...Object.values(ZOE),
    ...quoted,
    ...[SMTP_PASSWORD, 'a wrong guess', 'biscuit', 'half sent', body.password, token, mailKey],
  ]);
});

test('nor does changing an account, exporting it or deleting it', async () => {
  const log = logKeeper();
  const smtp = await mailServer(() => undefined);
  const { simulator, player } = await hostedWithPlayer(log, {}, { smtpUrl: smtp.smtpUrl });
  const { token } = player.user;
  const [password, email] = ['tarte tatin', 'nouvelle@tablee.example'];
  const statuses = [];
  const ask = async (method, path, body?) =>
    statuses.push((await simulator.call(method, path, { token, body })).status);
  await ask('POST', '/me/password', { password: ZOE.password, newPassword: password });
  await ask('POST', '/me/email', { password, email });
  const link = () => smtp.links.find(({ verifyToken }) => verifyToken);
  await expect.poll(link).toBeDefined();
  await ask('POST', '/userinfo/confirmEmail', link());
  await ask('GET', '/me/export');
  await ask('DELETE', '/me', { password });
  expect(statuses).toEqual([200, 200, 200, 200, 200]);
  await expect.poll(log.entries).toContainEqual(expect.objectContaining({ route: '/api/me' }));
  log.expectNone([...Object.values(ZOE), password, email, token, link().verifyToken]);
});

test('a table’s life is logged, without its invitation, its people, its chat or its cards', async () => {
  const log = logKeeper();
  const { simulator, player, gameId, invite } = await hostedWithPlayer(log, { frontend: builtApp });
  await fetch(`${simulator.url}/join/${invite}`);
  await simulator.call('GET', `/invitations/${invite}`);
  await simulator.call('GET', `/tables/${codeOf(invite)}`, player.user);
  const guest = await seatedGuest(simulator, invite, 'Marguerite');
  const { key } = (await simulator.call('POST', '/guests/transfers', guest.user)).body;
  const moved = (await simulator.call('POST', '/guests/arrivals', { body: { key } })).body;
  await simulator.connectAs(moved).send('leave');
  await player.send('start');
  expect(await player.send('chat', { text: 'je bluffe' })).toEqual({ ok: true });
  const beforeMoves = log.lines.length;
  await player.playWith(RULES.sevenWonders.bot);
  // So no hand can be there.
  expect(log.entries().slice(beforeMoves)).toMatchObject([{ msg: 'table finished' }]);
  const rematch = await player.send('rematch');
  await player.send('leave', rematch);

  const news = (id: string, msg: string) => ({
    ...{ level: 'info', time: expect.any(String), msg },
    ...{ table: tableLabel(id), game: 'sevenWonders', seats: 3, pace: 'live' },
  });
  expect(log.entries().filter(({ table }) => table)).toEqual([
    news(gameId, 'table opened'),
    news(gameId, 'table started'),
    news(gameId, 'table finished'),
    news(rematch.gameId, 'table opened'),
    news(rematch.gameId, 'table closed'),
  ]);
  log.expectNone([
    ...[codeOf(invite), codeOf(gameId), key, player.user.token, guest.user.token, moved.token],
    ...[ZOE.username, 'Marguerite', 'je bluffe'],
  ]);
});

test('a bot’s refused move is logged without the card', async () => {
  const log = logKeeper();
  const bot = () => ({ class: 'ActionPlay', card: 'a card in hand' });
  const rules = { sevenWonders: { ...RULES.sevenWonders, bot } };
  const { player, gameId } = await hostedWithPlayer(log, { rules });
  await player.send('start');
  await player.until(() => player.state.table.halted);
  expect(log.entries().at(-1)).toMatchObject({
    msg: `Error in table ${tableLabel(gameId)}`,
    err: { type: 'Error', stack: expect.stringContaining('playBotMove') },
  });
  log.expectNone(['a card in hand']);
});

test('a failed push is logged with the service’s host alone', async () => {
  const log = logKeeper();
  const table = await noticeTable({ pace: 'slow' }, log.flags, log.options);
  const { endpoint, keys } = (await table.subscribe(table.waiter, 500)).subscription;
  table.play();
  await expect
    .poll(() => log.entries().at(-1))
    .toMatchObject({
      msg: 'Error in push to push.tablee.example',
      err: { message: 'it answered 500' },
    });
  const { privateKey } = noticeKeys(table.server.simulator.store);
  log.expectNone([new URL(endpoint).pathname, keys.auth, keys.p256dh, privateKey]);
});

test('an error keeps its frames, and loses its other fields and the text that it quotes', () => {
  const { lines, options, expectNone } = logKeeper();
  const log = createLog(readSettings({ hosted: true }, {}), options.logTo);
  try {
    JSON.parse('{"hand": ["Bains", Autel]}');
  } catch (error) {
    log.error({ err: Object.assign(error, { body: 'a password' }), table: 'A' }, 'Error in socket');
  }
  expectNone(['Bains', 'Autel', 'a password']);
  expect(forPeople(lines[0])).toMatch(
    /^\S+ error Error in socket table=A: SyntaxError: .*\n +at JSON.parse/,
  );
});

test.each([
  [{}, 'warn'],
  [{ LAN: '1' }, 'warn'],
  [{ HOSTED: '1' }, 'info'],
  [{ HOSTED: '1', LOG_LEVEL: 'ERROR' }, 'error'],
])('with %o, the level is %s', (env, level) => {
  expect(createLog(readSettings({}, env)).level).toBe(level);
});

test('an unknown level is refused', () => {
  expect(() => readSettings({ logLevel: 'loud' }, {})).toThrow('LOG_LEVEL must be one of debug,');
});

test('the command logs to its standard error alone', { tags: 'full' }, async () => {
  const server = await spawnSimulator(['--hosted', '--data-dir', temporaryFolder()]);
  onTestFinished(async () => void (await server.stop()));
  await call(server.url, 'GET', '/health');
  await call(server.url, 'GET', '/userinfo/me');
  await server.stop();
  await expect.poll(server.log).toContain('stopped');
  const lines = server.log().trimEnd().split('\n');
  expect(lines.map((line) => JSON.parse(line).msg)).toEqual(['started', 'request', 'stopped']);
  expect(server.output().match(/"level"/g)).toHaveLength(3);
});

test('the server outlives the reader of its log', { tags: 'full' }, async () => {
  const server = await spawnSimulator(['--hosted', '--data-dir', temporaryFolder()]);
  onTestFinished(async () => void (await server.stop()));
  server.closeLog();
  for (let request = 0; request < 5; request++)
    expect((await call(server.url, 'GET', '/userinfo/me')).status).toBe(401);
  expect(await server.stop()).toBe(0);
});
