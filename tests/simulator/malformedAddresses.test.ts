import { expect, test } from 'vitest';
import { megawatt } from '../../simulator/games/megawatt/rules';
import { mailKeyOf } from '../../simulator/notices/keys';
import { codeOf } from '../../src/protocol/socket';
import { askAsGuest, hostedTable } from '../support/invitations';
import { liftRateLimits, ODD_TEXTS, REFUSAL } from '../support/junk';
import { testSimulator } from '../support/simulator';

const PIECES = [...ODD_TEXTS.map(encodeURIComponent), '%ff', '%', '..%2f..'];

/** A server on which every route has something to find. */
async function furnished() {
  liftRateLimits();
  const simulator = await testSimulator();
  const { gameId, clients } = await simulator.seatPlayers(['admin']);
  await clients[0].playWith(megawatt.bot);
  const admin = clients[0].user;
  const open = await hostedTable(simulator);
  const body = { path: 'moments/megawatt/raise.json' };
  const replay = (await simulator.call('POST', '/simulator/tables', { ...admin, body })).body;
  const key = mailKeyOf(simulator.store, admin._id);
  const [gamekey, userId] = ['megawatt', admin._id];

  /** For each route that reads its address alone, its parameters and its whole query. */
  const reads = {
    '/health': {},
    '/metrics': {},
    '/outbox': {},
    '/users': { limit: '10', search: 'jou' },
    '/userinfo/me': {},
    '/me/tables': {},
    '/me/televisions': {},
    '/me/notices': {},
    '/me/email': {},
    '/me/sessions': {},
    '/me/export': {},
    '/admin/tables': { page: '1' },
    '/mail/stop': { key },
    '/tables/:code': { code: codeOf(open.invite) },
    '/tables/:gameId/since': { gameId },
    '/invitations/:invite': { invite: open.invite },
    '/connectedPlayers/:userId': { userId },
    '/scores/:gamekey/:gameId': { gamekey, gameId },
    '/replays/:gamekey/:gameId/:view': { gamekey, gameId, view: 'seat' },
    '/ladder/terraformingMars': { limit: '10' },
    '/ladder/:gamekey': { gamekey, limit: '10' },
    '/terraforming/stats': { limit: '10', search: 'jou' },
    '/terraforming/stats/user/:userId': { userId },
    '/simulator/fixtures': {},
    '/simulator/tables/:gameId': { gameId: replay.gameId, after: '0' },
    '/anniv2025/classement': {},
    '/anniv2025/einstein': {},
    '/anniv2025/pictures/:key': { key: simulator.hunt.content.backdrop.split('/').at(-1) },
    '/anniv2025/pieces/:number': { number: '1' },
  };

  /** Fills the route's parameters in. The other values make the query. */
  async function ask(method: string, route: string, values: object, request: RequestInit) {
    const path = route.replaceAll(/:(\w+)/g, (_match, name) => values[name] ?? 'unknown');
    const query = Object.entries(values)
      .filter(([name]) => !route.includes(`:${name}`))
      .map(([name, value]) => `${name}=${value}`);
    const address = `${simulator.url}/api${path}?${query.join('&')}`;
    const response = await fetch(address, { method, redirect: 'manual', ...request });
    const [text, label] = [await response.text(), `${method} ${address.slice(0, 200)}`];
    expect(simulator.errors, label).toEqual([]);
    expect(response.status, label).toBeLessThan(500);
    // The hunt's calls answer a refusal with its text alone.
    if (response.status >= 400 && !route.includes('anniv'))
      expect(JSON.parse(text), label).toMatchObject(REFUSAL);
    return response.status;
  }

  const routes = simulator.routes
    .filter(({ method, url }) => method !== 'HEAD' && /^\/api\/[^*]/.test(url))
    .map(({ method, url }) => ({ method, route: url.replace('/api', '') }));
  return { simulator, admin, open, reads, routes, ask };
}

const as = ({ token }) => ({ headers: { authorization: `Bearer ${token}` } });

test(
  'every GET has its case here, and survives one wrong parameter',
  { tags: 'full' },
  async () => {
    const { admin, reads, routes, ask } = await furnished();
    const served = routes.flatMap(({ method, route }) => (method === 'GET' ? [route] : []));
    expect(Object.keys(reads).sort()).toEqual(served.sort());
    for (const [route, good] of Object.entries(reads)) {
      for (const [name, value] of Object.entries(good)) {
        // Given twice, a query's value is a list.
        for (const piece of [...PIECES, `${value}&${name}=${value}`])
          await ask('GET', route, { ...good, [name]: piece }, as(admin));
      }
      expect(await ask('GET', route, good, as(admin)), route).toBeLessThan(400);
    }
  },
);

test('every route answers a caller that it did not expect', { tags: 'full' }, async () => {
  const { simulator, open, reads, routes, ask } = await furnished();
  const guest = (await askAsGuest(simulator, open.invite)).body;
  const strangers = ['', 'Bearer', 'Bearer a b', 'Bearer \xff', 'Basic Og=='];
  const callers = [
    ...strangers.map((authorization) => ({ headers: { authorization } })),
    ...[guest, await simulator.signIn('visiteur'), await simulator.signIn('joueur2')].map(as),
  ];
  for (const { method, route } of routes.filter(({ route }) => !route.endsWith('logout')))
    for (const caller of callers) await ask(method, route, reads[route] ?? {}, caller);
});

test(
  'every route that writes survives a wrong address or a wrong kind of body',
  { tags: 'full' },
  async () => {
    const { admin, routes, ask } = await furnished();
    const typed = (type: string, body: string | Buffer, headers = {}) => ({
      headers: { ...as(admin).headers, 'content-type': type, ...headers },
      body,
    });
    const json = (body: string | Buffer, headers = {}) => typed('application/json', body, headers);
    const requests = [
      ...['', '{', 'null', '{"__proto__":{"admin":true}}', '['.repeat(9000) + ']'.repeat(9000)].map(
        (body) => json(body),
      ),
      json(Buffer.from([0xff, 0xfe, 0])),
      json('{}', { 'content-language': '../../x', 'user-agent': '\xff('.repeat(2000) }),
      ...['text/plain', 'application/x-www-form-urlencoded', 'multipart/form-data', ';'].map(
        (type) => typed(type, 'a=1'),
      ),
    ];
    for (const { method, route } of routes) {
      if (method === 'GET' || route.endsWith('logout')) continue;
      for (const request of requests) await ask(method, route, {}, request);
      const names = route.startsWith('/mail/') ? ['key'] : (route.match(/(?<=:)\w+/g) ?? []);
      for (const name of names)
        for (const piece of PIECES) await ask(method, route, { [name]: piece }, json('{}'));
    }
    expect(await ask('GET', '/userinfo/me', {}, as(admin))).toBe(200);
  },
);
