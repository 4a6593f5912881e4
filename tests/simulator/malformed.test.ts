import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { DEMO_PASSWORD } from '../../simulator/demo/accounts';
import { RULES } from '../../simulator/games/registry';
import { builtApp } from '../../simulator/http/builtApp';
import { mailKeyOf } from '../../simulator/notices/keys';
import { RateLimiter } from '../../simulator/RateLimiter';
import { parseRecording } from '../../simulator/recordings/files';
import { HANDLERS } from '../../simulator/socket/handlers';
import { newGuest } from '../../simulator/store/guests';
import { sessionIdOf } from '../../simulator/store/sessions';
import { isAllowed } from '../../src/protocol/action';
import { newDevice } from '../support/pushService';
import { temporaryFolder, testSimulator } from '../support/simulator';

const FIELDS =
  'email username password tempPassword userId verifyToken canPlay7wonders gamekey seats seed monitor type gameId color position class offerId path viewer name step inputValue language endpoint keys mail bots level'.split(
    ' ',
  );
const anything = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.string({ unit: 'binary' }),
  fc.constantFrom('megawatt', 'PLAYER', '\0', '__proto__', -1, 1e308, true),
);
const body = fc.oneof(
  anything,
  fc.dictionary(fc.constantFrom(...FIELDS), anything),
  fc.record(Object.fromEntries(FIELDS.map((field) => [field, anything]))),
);
const REFUSAL = { code: expect.any(String), message: expect.any(String) };
const SOCKET_REFUSAL = { ok: false, ...REFUSAL, phrase: { key: expect.any(String) } };

test(
  'every route answers a malformed request with a refusal, never a 500',
  { tags: 'full' },
  async () => {
    const simulator = await testSimulator();
    const { token } = await simulator.signIn('admin');
    const routes = simulator.routes.filter(
      ({ method, url }) => url.startsWith('/api/') && method !== 'HEAD' && !/\*|logout/.test(url),
    );
    expect(routes.length).toBeGreaterThan(25);
    const request = fc.tuple(
      fc.oneof(
        body.map((value) => JSON.stringify(value)),
        fc.string(),
      ),
      fc.oneof(fc.stringMatching(/^[\w%-]{1,12}$/), fc.constant('%00')),
    );
    for (const { method, url } of routes) {
      for (const [text, parameter] of fc.sample(request, { seed: 1, numRuns: 30 })) {
        const response = await fetch(simulator.url + url.replaceAll(/:\w+/g, parameter), {
          method,
          headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
          body: method === 'GET' ? undefined : text,
        });
        const answer = await response.text();
        expect(response.status, `${method} ${url} ${text}`).toBeLessThan(500);
        // The hunt's calls answer a refusal with its text alone.
        if (!response.ok && !url.includes('anniv')) expect(JSON.parse(answer)).toEqual(REFUSAL);
      }
    }
    expect(simulator.errors).toEqual([]);
  },
);

test('every route with a body survives one wrong field in a request that is otherwise good', async () => {
  const simulator = await testSimulator();
  const { store } = simulator;
  const { _id: userId, token, email } = await simulator.signIn('admin');
  const path = 'moments/megawatt/raise.json';
  const guest = { username: 'Abeille', password: 'surprise' };
  const linked = store.users.byName('joueur4')._id;
  const link = (purpose) => store.tokens.issue(linked, purpose);
  let serial = 0;
  const opener = { userId: linked, username: 'joueur4' };
  const invite = () => {
    for (const { id } of store.tables.openedBy(linked))
      simulator.host.visit(id, (table) => table.abandon());
    return simulator.host.create(opener, { gamekey: 'megawatt', seats: 2, monitor: true }).invite;
  };
  const guestToken = (purpose) => {
    const visitor = newGuest('Marie');
    store.guests.save(visitor);
    return store.tokens.issue(visitor._id, purpose);
  };
  // For the calls that use an account up.
  const newcomerToken = () => {
    const username = `n${++serial}`;
    const passwordHash = store.users.passwordHashOf(userId);
    const { _id } = store.users.add({ username, email: `${username}@new.example`, passwordHash });
    return store.tokens.issue(_id, 'session');
  };
  // Each gets past its route's guards, which random bodies never do.
  const goodBodies = {
    'POST /userinfo/signin': () => ({ email, password: DEMO_PASSWORD }),
    'POST /userinfo/signup': () => ({
      username: `n${++serial}`,
      email: `n${serial}@tablee.example`,
      password: 'x',
    }),
    'POST /userinfo/language': () => ({ language: 'en' }),
    'POST /userinfo/resentVerificationEmail': () => ({ email }),
    'POST /userinfo/verifyEmail': () => ({ userId: linked, verifyToken: link('verify') }),
    'POST /userinfo/resetPassword': () => ({ email }),
    'PATCH /userinfo/:userId': () => ({ password: 'x', tempPassword: link('reset') }),
    'PATCH /users/canPlay7wonders': () => ({
      password: token,
      userId: linked,
      callerId: userId,
      canPlay7wonders: true,
    }),
    'POST /invitations/:invite/seat': () => ({}),
    'POST /tables': () => ({
      gamekey: 'megawatt',
      seats: 2,
      seed: 'a',
      monitor: true,
      private: true,
      options: {},
      start: false,
    }),
    'POST /guests': () => ({
      invite: invite(),
      username: 'Marie',
      retryKey: String(++serial).padEnd(32, '.'),
    }),
    'POST /guests/transfers': () => ({}),
    'POST /guests/arrivals': () => ({ key: guestToken('transfer') }),
    'POST /simulator/tables': () => ({ path }),
    'PATCH /simulator/tables/:gameId': () => ({
      step: 0,
      isPlaying: true,
      speed: 1,
      latencyMs: 0,
      refuseNext: false,
    }),
    'POST /simulator/tables/:gameId/drop': () => ({ viewer: 0 }),
    'POST /simulator/tables/:gameId/moments': () => ({ viewer: 0, name: `m${++serial}` }),
    'POST /anniv2025/login': () => guest,
    'POST /anniv2025/input': () => ({
      ...guest,
      inputValue: simulator.hunt.content.date.answers[0],
    }),
    'POST /anniv2025/taquin': () => guest,
    'POST /anniv2025/einstein': () => guest,
    'PATCH /me/notices': () => ({ mail: true }),
    'POST /me/subscriptions': () => ({ ...newDevice().subscription, language: 'en' }),
    'DELETE /me/subscriptions': () => ({ endpoint: newDevice().subscription.endpoint }),
    'POST /mail/stop': () => ({}),
    'POST /mail/resume': () => ({}),
    'POST /me/password': () => ({ password: DEMO_PASSWORD, newPassword: 'x' }),
    'POST /me/email': () => ({ password: DEMO_PASSWORD, email: `n${++serial}@tablee.example` }),
    'DELETE /me/email': () => ({}),
    'POST /userinfo/confirmEmail': () => {
      store.emailChanges.save(linked, `n${++serial}@tablee.example`);
      return { userId: linked, verifyToken: link('email') };
    },
    'DELETE /me/sessions': () => ({}),
    'DELETE /me/sessions/:sessionId': () => ({}),
    'DELETE /me': () => ({ password: DEMO_PASSWORD }),
    'DELETE /admin/tables/:gameId': () => ({}),
    'POST /userinfo/logout': () => ({ token }),
  };
  const withBody = simulator.routes
    .filter(({ method, url }) => !['GET', 'HEAD'].includes(method) && !url.endsWith('*'))
    .map(({ method, url }) => `${method} ${url.replace('/api', '')}`);
  expect(Object.keys(goodBodies).sort()).toEqual(withBody.sort());

  // The console saves moments under the current folder.
  const cwd = vi.spyOn(process, 'cwd').mockReturnValue(temporaryFolder());
  let time = Date.now();
  const now = vi.spyOn(Date, 'now').mockImplementation(() => time);
  onTestFinished(() => [cwd, now].forEach((spy) => spy.mockRestore()));
  const values = [undefined, null, '', [], {}, ...fc.sample(anything, { seed: 5, numRuns: 15 })];
  for (const [route, good] of Object.entries(goodBodies)) {
    const [method, url] = route.split(' ');
    const opened = await simulator.call('POST', '/simulator/tables', { token, body: { path } });
    const address = url
      .replace(/(?<=admin.*):gameId/, () => store.tables.byInvite(invite()).table.id)
      .replace(':gameId', opened.body.gameId)
      .replace(':sessionId', () => sessionIdOf(store.tokens.issue(userId, 'session')))
      .replace(':userId', linked)
      .replace(':invite', invite)
      .replace(/^\/mail\/.*/, `$&?key=${mailKeyOf(store, linked)}`);
    const guestCaller = url === '/guests/transfers' && guestToken('session');
    const caller = () =>
      guestCaller || (['/me', '/me/password'].includes(url) ? newcomerToken() : token);
    async function send(edit) {
      // Refills the rate limits, whose refusals would hide the route.
      time += 15 * 60_000;
      const response = await fetch(`${simulator.url}/api${address}`, {
        method,
        headers: { authorization: `Bearer ${caller()}`, 'content-type': 'application/json' },
        body: JSON.stringify({ ...good(), ...edit }),
      });
      return { status: response.status, text: await response.text() };
    }
    expect(await send({}), route).toMatchObject({ status: 200 });
    for (const field of Object.keys(good())) {
      for (const value of values) {
        const { status, text } = await send({ [field]: value });
        expect(
          [200, 400, 401, 403, 404, 409],
          `${route} ${field}: ${JSON.stringify(value)}`,
        ).toContain(status);
        const isSpentLink =
          url.endsWith('verifyEmail') && field === 'verifyToken' && text.includes('InvalidToken');
        if (status !== 200 && !url.includes('anniv'))
          expect(JSON.parse(text)).toEqual(
            isSpentLink ? { ...REFUSAL, isVerified: true } : REFUSAL,
          );
      }
    }
  }
  expect(simulator.errors).toEqual([]);
});

test('the app’s files and unknown calls answer any address without a 500', async () => {
  const simulator = await testSimulator({}, { frontend: builtApp });
  const piece = fc.oneof(
    fc.constantFrom(
      'api',
      'assets',
      'index.html',
      'config.json',
      '%',
      '%00',
      '%2e%2e%2f',
      '%5c',
      '%ff',
      '',
      'x'.repeat(300),
    ),
    fc.string({ unit: 'grapheme' }).map(encodeURIComponent),
  );
  const request = fc.tuple(
    fc.constantFrom('GET', 'GET', 'POST', 'DELETE'),
    fc.array(piece, { maxLength: 3 }),
  );
  for (const [method, pieces] of fc.sample(request, { seed: 6, numRuns: 300 })) {
    const response = await fetch(`${simulator.url}/${pieces.join('/')}`, { method });
    const [answer, label] = [await response.text(), `${method} ${pieces.join('/')}`];
    expect(response.status, label).toBeLessThan(500);
    expect(response.headers.get('x-content-type-options'), label).toBe('nosniff');
    if (!response.ok) expect(JSON.parse(answer), label).toEqual(REFUSAL);
  }
  expect(simulator.errors).toEqual([]);
});

test('every socket event answers a malformed message with a refusal', async () => {
  const simulator = await testSimulator();
  const {
    gameId,
    clients: [host],
  } = await simulator.seatPlayers(['joueur1', 'joueur2']);
  // There are more messages than an account may send, and that refusal would hide the event's own.
  const limit = vi.spyOn(RateLimiter.prototype, 'take').mockReturnValue(true);
  onTestFinished(() => limit.mockRestore());
  // These read no message, and anyone at a table may send them.
  const events = Object.keys(HANDLERS).filter((event) => !['resync', 'alive'].includes(event));
  for (const event of [...events, 'constructor', '']) {
    // A bare `leave` is a real request, and an unknown table closes the socket.
    const messages = fc
      .sample(body, { seed: 2, numRuns: 60 })
      .map((message) => (event === 'leave' ? { gameId: message } : message));
    for (const message of messages)
      expect(await host.send(event, message), `${event} ${JSON.stringify(message)}`).toEqual(
        SOCKET_REFUSAL,
      );
  }
  host.socket.emit('action');
  host.socket.emit('id', Buffer.from('binary'), 1, 2);
  expect(await host.join(gameId)).toEqual({ ok: true });
  expect(simulator.errors).toEqual([]);
});

test('an announcement with one wrong field is taken or refused, and the table goes on', async () => {
  const simulator = await testSimulator();
  const { gameId, clients } = await simulator.seatPlayers(['joueur1'], { start: false });
  const [host] = clients;
  const values = [
    ...fc.sample(anything, { seed: 7, numRuns: 40 }),
    { r: '1', g: null, b: [] },
    1.5,
  ];
  for (const field of ['userId', 'username', 'color', 'position']) {
    for (const value of values) {
      const outcome = await host.join(gameId, { [field]: value });
      if (!outcome.ok) expect(outcome).toEqual(SOCKET_REFUSAL);
    }
  }
  expect(await host.send('start')).toEqual({ ok: true });
  expect(simulator.errors).toEqual([]);
});

test.each(Object.values(RULES))(
  '$key survives wrongly typed inputs in real offers',
  async (rules) => {
    const simulator = await testSimulator();
    const {
      clients: [player],
    } = await simulator.seatPlayers(['joueur1'], { gamekey: rules.key, seats: 3 });
    const junk = fc.sample(
      fc.oneof(
        anything,
        fc.array(fc.oneof(fc.integer(), fc.string())),
        fc.dictionary(fc.string(), fc.integer()),
      ),
      { seed: 3, numRuns: 500 },
    );
    while (junk.length > 0 && !player.state.results) {
      await player.until(() => player.state.results || player.actions.some(isAllowed));
      const offer = player.actions.find(
        (candidate) => isAllowed(candidate) && rules.inputs?.(candidate),
      );
      let isPlayed = false;
      for (const value of offer ? junk.splice(0, 10) : []) {
        const inputs = Object.fromEntries(
          Object.keys(rules.inputs(offer)).map((field) => [field, value]),
        );
        isPlayed ||= (await player.send('action', { ...offer, ...inputs })).ok;
      }
      if (!isPlayed) await player.playWith(rules.bot, 1);
    }
    expect(simulator.errors).toEqual([]);
    expect(player.state.table.halted).toBeUndefined();
  },
);

test('a damaged recording is read whole, or refused in one line', () => {
  const packed = readFileSync('fixtures/recordings/megawatt-4p-1.json.gz');
  const short = JSON.parse(gunzipSync(packed).toString());
  const text = JSON.stringify({ ...short, steps: short.steps.slice(0, 12) });
  const damaged = fc.oneof(
    fc.nat(packed.length - 1).map((length) => packed.subarray(0, length)),
    fc
      .tuple(fc.nat(text.length), fc.nat(4), fc.constantFrom('', '0', '[', 'null', '"', '{}', '-1'))
      .map(([at, cut, put]) => Buffer.from(text.slice(0, at) + put + text.slice(at + cut))),
    fc
      .tuple(fc.constantFrom(...Object.keys(short)), anything)
      .map(([field, value]) =>
        Buffer.from(JSON.stringify({ ...JSON.parse(text), [field]: value })),
      ),
    anything.map((patch) =>
      Buffer.from(JSON.stringify({ ...short, steps: [short.steps[0], { received: [patch] }] })),
    ),
  );
  fc.assert(
    fc.property(damaged, (bytes) => {
      try {
        return parseRecording(bytes).steps.length > 0;
      } catch (error) {
        // Anything but a plain Error would be the reader's own bug.
        return error.constructor === Error && !error.message.includes('\n');
      }
    }),
    { seed: 4, numRuns: 400 },
  );
});
