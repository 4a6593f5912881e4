import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { Agent, request } from 'node:https';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { megawatt } from '../../simulator/games/megawatt/rules';
import { certificateFor } from '../support/certificate';
import { tablee } from '../support/cli';
import { TestClient } from '../support/client';
import { freePort, runNginx } from '../support/nginx';
import { spawnSimulator } from '../support/process';
import { temporaryFolder } from '../support/simulator';

const GUIDE = readFileSync('docs/hosting.md', 'utf8').split('## Behind a TLS proxy')[1];
const ADMIN = { email: 'admin@games.example', password: 'crème brûlée' };

/** A block of the guide, in which only ports and paths are changed. */
function documented(language: string, changes: Record<string, string>): string {
  let block = new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 's').exec(GUIDE)[1];
  for (const [written, used] of Object.entries(changes)) {
    expect(block).toContain(written);
    block = block.replaceAll(written, used);
  }
  return block;
}

async function siteBehindNginx() {
  const [port, dataDir] = [await freePort(), temporaryFolder()];
  const { folder, cert } = certificateFor('DNS:games.example');
  const origin = `https://games.example:${port}`;
  const shell = documented('sh', { '/var/lib/tablee': dataDir, 'https://games.example': origin });
  const env = Object.fromEntries([...shell.matchAll(/(\w+)=(\S+)/g)].map((pair) => pair.slice(1)));
  const account = ['admin', ADMIN.email, '--admin', '--password-stdin'];
  tablee(['user', 'add', ...account, '--hosted', '--data-dir', dataDir], ADMIN.password);
  const server = await spawnSimulator([], { env });
  onTestFinished(async () => void (await server.stop()));
  await runNginx(
    documented('nginx', {
      'listen 443': `listen 127.0.0.1:${port}`,
      'http://127.0.0.1:3000': server.url,
      '/etc/ssl/games.example': folder,
      '/var/log/nginx': folder,
    }),
  );

  /** Trusts that certificate alone, and resolves no name. */
  const agentFrom = (localAddress: string) =>
    new Agent({
      ca: cert,
      localAddress,
      family: 4,
      lookup: (_name, _options, found) => found(null, '127.0.0.1', 4),
    });

  async function ask(path: string, { body, headers, from = '127.0.0.1' } = {}) {
    const sent = request(origin + path, {
      agent: agentFrom(from),
      method: body ? 'POST' : 'GET',
      headers: { origin, 'content-type': 'application/json', ...headers },
    }).end(JSON.stringify(body));
    const [response] = await once(sent, 'response');
    return { status: response.statusCode, headers: response.headers, text: await text(response) };
  }

  function connect(user, from = origin) {
    const options = { agent: agentFrom('127.0.0.1'), extraHeaders: { origin: from } };
    const client = new TestClient(origin, user, options);
    onTestFinished(() => client.close());
    return client;
  }

  const signIn = async () => JSON.parse((await ask('/api/userinfo/signin', { body: ADMIN })).text);
  const accessLog = () => readFileSync(join(folder, 'tablee.log'), 'utf8');
  return { origin, ask, connect, signIn, accessLog };
}

test(
  'behind the documented nginx, someone signs in and plays over wss',
  { tags: 'full' },
  async () => {
    const { origin, ask, connect, signIn, accessLog } = await siteBehindNginx();
    expect(await ask('/?verifyToken=from-a-mail')).toMatchObject({
      status: 200,
      headers: { 'strict-transport-security': 'max-age=31536000' },
      text: expect.stringContaining('<script'),
    });
    const config = JSON.parse((await ask('/config.json')).text);
    expect(config).toMatchObject({ publicUrl: origin, demo: false });

    const user = await signIn();
    const opened = await ask('/api/tables', {
      body: { gamekey: 'megawatt', seats: 2, start: true },
      headers: { authorization: `Bearer ${user.token}` },
    });
    const player = connect(user);
    expect(await player.join(JSON.parse(opened.text).gameId)).toEqual({ ok: true });
    const before = player.state;
    await player.playWith(megawatt.bot, 2);
    expect(player.state.log.length).toBeGreaterThan(before.log.length);

    const stranger = connect(user, 'https://elsewhere.example');
    expect(await stranger.until(() => stranger.last('connect_error'))).toBe('websocket error');
    player.close();
    await expect.poll(accessLog).toContain('GET /socket.io/ 101');
    expect(accessLog()).not.toContain('from-a-mail');
  },
);

// Only Linux has every 127.x address without being told.
test.runIf(process.platform === 'linux')(
  'there, limits count by the visitor’s own address, whatever a header claims',
  { tags: 'full' },
  async () => {
    const { ask } = await siteBehindNginx();
    const statuses = [];
    for (let attempt = 1; attempt <= 12; attempt++) {
      const headers = { 'x-forwarded-for': `192.0.2.${attempt}` };
      const body = { ...ADMIN, password: 'forgotten' };
      statuses.push((await ask('/api/userinfo/signin', { body, headers })).status);
    }
    expect([statuses[0], statuses.at(-1)]).toEqual([401, 429]);
    const neighbour = await ask('/api/userinfo/signin', { body: ADMIN, from: '127.0.0.2' });
    expect(neighbour.status).toBe(200);
  },
);
