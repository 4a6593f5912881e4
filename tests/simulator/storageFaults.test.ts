import { describe, expect, test } from 'vitest';
import { createRandom } from '../../simulator/engine/random';
import { RULES } from '../../simulator/games/registry';
import { mailKeyOf } from '../../simulator/notices/keys';
import { createTable } from '../support/client';
import { newDevice } from '../support/pushService';
import { testSimulator } from '../support/simulator';
import { interceptStatements, secondConnection } from '../support/storage';
import { byTurn, movesStored, PAIR, WRITTEN_SCENE } from '../support/tables';

const { megawatt, terraforming } = RULES;
const GUEST = { username: 'Abeille', password: 'surprise' };

/**
 * Every way in which a request or an event writes. Each prepares a fresh case, and gives the
 * attempt, which resolves to whether it was accepted, and a query that finds what it wrote.
 */
function writePaths(simulator) {
  const { store, host, url } = simulator;
  const demoHash = store.users.passwordHashOf(store.users.byName('admin')._id);
  let count = 0;
  function newUser(rights = {}) {
    const username = `u${count++}`;
    const email = `${username}@tablee.example`;
    const user = store.users.add({
      username,
      email,
      passwordHash: '',
      canPlay7wonders: true,
      ...rights,
    });
    return { ...user, token: store.tokens.issue(user._id, 'session') };
  }
  const calling = (method, path, body, user?) => async () => {
    const response = await fetch(`${url}/api${path}`, {
      method,
      headers: { 'content-type': 'application/json', authorization: `Bearer ${user?.token}` },
      body: JSON.stringify(body),
    });
    await response.text();
    return response.ok;
  };
  const sending =
    (client, ...event) =>
    async () =>
      (await client.send(...event)).ok;
  const connect = (user) => simulator.connectAs(user, { query: { table: 'nowhere' } });
  async function seated(people: number, gamekey = 'megawatt', seats = people) {
    const clients = Array.from({ length: people }, () => connect(newUser()));
    const gameId = await createTable(url, clients[0].user.token, { gamekey, seats });
    for (const client of clients) await client.join(gameId);
    return { gameId, clients, table: host.hold(gameId) };
  }
  /** A game at the first move for which `isNext` holds. */
  async function before(rules, isNext) {
    const { gameId, clients, table } = await seated(2, rules.key);
    await clients[0].send('start');
    for (;;) {
      const [userId] = table.stateFor(null).awaited;
      const action = rules.bot(table.stateFor(userId), userId, createRandom('moves'));
      const { game, moves } = table.game.match;
      if (isNext(moves + 1, () => rules.play(game, table.memberOf(userId).position, action))) {
        const client = clients.find(({ user }) => user._id === userId);
        return { gameId, number: moves + 1, attempt: sending(client, 'action', action) };
      }
      table.act(userId, action);
      await new Promise(setImmediate);
    }
  }
  const tableWhere = (gameId, condition) => `tables WHERE id = '${gameId}' AND ${condition}`;
  const userWhere = ({ _id }, condition) => `users WHERE id = '${_id}' AND ${condition}`;
  const creating = (table, condition) => () => {
    const user = newUser();
    return [
      calling('POST', '/tables', table, user),
      `tables WHERE host_id = '${user._id}' AND ${condition}`,
    ];
  };
  const IS_SEATED = 'id IN (SELECT table_id FROM seats)';

  return {
    'a sign-up'() {
      const body = { username: `u${count++}`, email: `u${count}@new.example`, password: 'x' };
      return [calling('POST', '/userinfo/signup', body), `users WHERE email = '${body.email}'`];
    },
    'a sign-in'() {
      const { _id } = store.users.byName('visiteur');
      store.tokens.revokeAll(_id, 'session');
      const body = { email: 'visiteur', password: 'tablee-demo' };
      return [calling('POST', '/userinfo/signin', body), `tokens WHERE user_id = '${_id}'`];
    },
    'a logout'() {
      const user = newUser();
      return [
        calling('POST', '/userinfo/logout', {}, user),
        userWhere(user, 'id NOT IN (SELECT user_id FROM tokens)'),
      ];
    },
    'a verification'() {
      const user = newUser();
      const body = { userId: user._id, verifyToken: store.tokens.issue(user._id, 'verify') };
      return [calling('POST', '/userinfo/verifyEmail', body), userWhere(user, 'verified')];
    },
    'a language'() {
      const user = newUser();
      return [
        calling('POST', '/userinfo/language', { language: 'en' }, user),
        userWhere(user, "language = 'en'"),
      ];
    },
    'a subscription'() {
      const user = newUser();
      return [
        calling('POST', '/me/subscriptions', newDevice().subscription, user),
        `subscriptions WHERE user_id = '${user._id}'`,
      ];
    },
    'the end of a subscription'() {
      const [user, { subscription }] = [newUser(), newDevice()];
      store.subscriptions.save(user._id, user.token, subscription);
      return [
        calling('DELETE', '/me/subscriptions', subscription, user),
        userWhere(user, 'id NOT IN (SELECT user_id FROM subscriptions)'),
      ];
    },
    'a choice of mail'() {
      const user = newUser({ verifiedEmail: true });
      return [
        calling('PATCH', '/me/notices', { mail: false }, user),
        userWhere(user, 'NOT turn_mail'),
      ];
    },
    'a mail’s link that stops them'() {
      const user = newUser();
      return [
        calling('POST', `/mail/stop?key=${mailKeyOf(store, user._id)}`, {}),
        userWhere(user, 'NOT turn_mail'),
      ];
    },
    'a resent mail'() {
      const user = newUser();
      return [
        calling('POST', '/userinfo/resentVerificationEmail', user, user),
        userWhere(user, 'verify_mail_at'),
      ];
    },
    'a reset request'() {
      const user = newUser();
      const owed = `SELECT user_id FROM mails UNION SELECT user_id FROM tokens WHERE purpose = 'reset'`;
      return [calling('POST', '/userinfo/resetPassword', user), userWhere(user, `id IN (${owed})`)];
    },
    'a new password'() {
      const user = newUser();
      const body = { password: 'x', tempPassword: store.tokens.issue(user._id, 'reset') };
      return [
        calling('PATCH', `/userinfo/${user._id}`, body),
        userWhere(user, "password_hash != ''"),
      ];
    },
    'a change of password'() {
      const user = newUser({ passwordHash: demoHash });
      return [
        calling('POST', '/me/password', { password: 'tablee-demo', newPassword: 'x' }, user),
        userWhere(user, `password_hash != '${demoHash}'`),
      ];
    },
    'a confirmed address'() {
      const user = newUser();
      store.emailChanges.save(user._id, `new-${user.email}`);
      const body = { userId: user._id, verifyToken: store.tokens.issue(user._id, 'email') };
      return [
        calling('POST', '/userinfo/confirmEmail', body),
        userWhere(user, "email LIKE 'new-%'"),
      ];
    },
    'the end of the other sessions'() {
      const user = newUser();
      store.tokens.issue(user._id, 'session');
      return [
        calling('DELETE', '/me/sessions', {}, user),
        userWhere(user, '(SELECT count(*) FROM tokens WHERE user_id = id) = 1'),
      ];
    },
    async 'an admin’s closing of a table'() {
      const { gameId, clients } = await seated(2);
      await clients[0].send('start');
      return [
        calling('DELETE', `/admin/tables/${gameId}`, {}, newUser({ admin: true })),
        tableWhere(gameId, "status = 'abandoned'"),
      ];
    },
    'a grant'() {
      const [admin, user] = [newUser({ admin: true }), newUser()];
      const body = { userId: user._id, canPlay7wonders: false };
      return [
        calling('PATCH', '/users/canPlay7wonders', body, admin),
        userWhere(user, 'NOT can_play'),
      ];
    },
    ...Object.fromEntries(
      [
        ['login', 'login'],
        ['taquin', 'taquin'],
        ['input', 'answer:%'],
      ].map(([call, find]) => [
        `the hunt's ${call}`,
        () => {
          store.db.exec('DELETE FROM hunt_finds');
          const [inputValue] = simulator.hunt.content.level1.riddles[0].answers;
          const attempt = calling('POST', `/anniv2025/${call}`, { ...GUEST, inputValue });
          return [attempt, `hunt_finds WHERE find LIKE '${find}'`];
        },
      ]),
    ),
    'a new table': creating({ gamekey: 'megawatt', seats: 2 }, IS_SEATED),
    'a new television': creating({ gamekey: 'megawatt', seats: 2, monitor: true }, 'TRUE'),
    async 'a join'() {
      const { gameId } = await seated(1, 'megawatt', 2);
      const user = newUser();
      // A refused newcomer's socket is closed.
      const attempt = async () => {
        const client = connect(user);
        await new Promise((done) => client.socket.on('connect', done).on('connect_error', done));
        return client.socket.connected && (await client.join(gameId)).ok;
      };
      return [attempt, `seats WHERE user_id = '${user._id}'`];
    },
    async 'a new guest'() {
      const { invite } = store.tables.find((await seated(1, 'megawatt', 2)).gameId);
      const joined = 'users JOIN tokens ON user_id = users.id JOIN seats USING (user_id)';
      return [
        calling('POST', '/guests', { invite, username: invite }),
        `${joined} WHERE username = '${invite}'`,
      ];
    },
    async 'a chat message'() {
      const { gameId, clients } = await seated(2);
      return [sending(clients[0], 'chat', { text: 'Salut' }), `chats WHERE table_id = '${gameId}'`];
    },
    async 'a start'() {
      const { gameId, clients } = await seated(2);
      const condition = "status = 'playing' AND id IN (SELECT table_id FROM snapshots)";
      return [sending(clients[0], 'start'), tableWhere(gameId, condition)];
    },
    async 'a leave'() {
      const { gameId, clients } = await seated(2);
      await clients[0].send('start');
      return [sending(clients[0], 'leave'), tableWhere(gameId, `details LIKE '%"left"%'`)];
    },
    async 'a move'() {
      const { gameId, attempt } = await before(megawatt, () => true);
      return [attempt, `moves WHERE table_id = '${gameId}'`];
    },
    ...Object.fromEntries(
      Object.entries({ undo: {}, order: { orderId: '1.3', amount: 9 } }).map(([event, message]) => [
        `an ${event}`,
        async () => {
          const { gameId, clients } = await seated(2);
          await clients[0].send('start');
          const [opener] = await Promise.race(
            clients.map((client) => client.until(() => client.actions.length > 0 && [client])),
          );
          await opener.send('action', opener.actions[0]);
          return [
            sending(opener, event, message),
            `moves WHERE table_id = '${gameId}' AND number = 2`,
          ];
        },
      ]),
    ),
    async 'a move with a snapshot'() {
      const { gameId, attempt } = await before(megawatt, (number) => number === 100);
      return [
        attempt,
        `snapshots JOIN moves USING (table_id) WHERE table_id = '${gameId}' AND moves = 100 AND number = 100`,
      ];
    },
    async 'the last move of a rated game'() {
      const { gameId, number, attempt } = await before(terraforming, (_number, next) =>
        terraforming.results(next()),
      );
      const joined =
        'scores JOIN ratings USING (user_id) JOIN moves USING (table_id) JOIN tables ON id = table_id';
      return [
        attempt,
        `${joined} WHERE id = '${gameId}' AND number = ${number} AND status = 'finished'`,
      ];
    },
  };
}

describe('a failure at any statement', () => {
  const FAULTS = {
    'that fails alone': { length: 1 },
    'whose rollback fails too': { length: 2, tags: ['full'] },
    'after which SQLite rolls back by itself': { length: 1, rollsBack: true, tags: ['full'] },
  };

  for (const [failure, { tags = [], ...fault }] of Object.entries(FAULTS)) {
    test(`${failure} leaves all or nothing, as was answered`, { tags }, async () => {
      const simulator = await testSimulator({}, { mailRetryDelaysMs: [600_000] });
      const other = secondConnection(simulator);
      let countdown = Infinity;
      interceptStatements(simulator.store.db, (_text, driver) => {
        countdown -= 1;
        if (countdown >= 0 || countdown < -fault.length) return;
        if (fault.rollsBack && driver.isTransaction) driver.exec('ROLLBACK');
        throw new Error('disk I/O error');
      });

      for (const [name, prepare] of Object.entries(writePaths(simulator))) {
        let prepared;
        let refusals = 0;
        for (let statement = 0, isReached = true; isReached; statement++) {
          const where = `${name}, statement ${statement}`;
          const [attempt, written] = (prepared ??= await prepare());
          const stored = other.dump();
          countdown = statement;
          const isAccepted = await attempt();
          isReached = countdown < 0;
          countdown = Infinity;
          expect(other.rows(`SELECT 1 FROM ${written}`).length > 0, where).toBe(isAccepted);
          if (isAccepted) prepared = undefined;
          else
            expect({ isReached, isUnchanged: other.dump() === stored }, where).toEqual({
              isReached: true,
              isUnchanged: true,
            });
          if (!isAccepted) refusals += 1;

          // The connection is sound: its next write is committed at once.
          const mark = `${where} ${refusals}`;
          simulator.store.hunts.add('soundness', 'nobody', mark);
          expect(other.rows('SELECT 1 FROM hunt_finds WHERE find = ?', mark), where).toHaveLength(
            1,
          );
        }
        expect(refusals, name).toBeGreaterThan(0);
      }
    });
  }
});

describe('another program’s lock', () => {
  test('refuses the writes that meet it, and every later move is committed', async () => {
    const simulator = await testSimulator();
    const { gameId, clients } = await simulator.seatPlayers(PAIR);
    const creator = await simulator.signIn('joueur3');
    const create = () =>
      simulator.call('POST', '/tables', { ...creator, body: { gamekey: 'megawatt', seats: 2 } });
    const other = secondConnection(simulator);
    const [mover] = byTurn(clients);

    other.exec('BEGIN IMMEDIATE');
    expect(await create()).toMatchObject({ status: 503, body: { code: 'NotStored' } });
    expect(await mover.send('action', mover.actions[0])).toMatchObject({ code: 'NotStored' });
    other.exec('ROLLBACK');

    await Promise.all(clients.map((client) => client.playWith(megawatt.bot, 1)));
    expect(other.rows('SELECT number FROM moves')).toHaveLength(2);
    expect((await create()).status).toBe(200);
    expect(movesStored(simulator, gameId)).toBe(2);
  });

  test('is waited for once and briefly, and again only after it has gone', async () => {
    const simulator = await testSimulator();
    const { store } = simulator;
    const other = secondConnection(simulator);
    const wait = () => store.db.connection.prepare('PRAGMA busy_timeout').get().timeout;
    const write = () => store.hunts.add('hunt', 'guest', 'find');
    expect(wait()).toBe(100);
    other.exec('BEGIN IMMEDIATE');
    expect(write).toThrow('database is locked');
    expect([store.users.byName('joueur1').username, wait()]).toEqual(['joueur1', 0]);
    other.exec('ROLLBACK');
    write();
    expect(wait()).toBe(100);
  });

  test.each([
    ['a bot', (simulator) => simulator.seatPlayers(['joueur1'], { seats: 3 })],
    ['a replay', (simulator) => simulator.seatAtReplay('joueur1', WRITTEN_SCENE)],
  ])('only delays %s', async (_name, open) => {
    const simulator = await testSimulator();
    const { gameId, clients } = await open(simulator);
    const [player] = clients;
    await player.until(() => player.actions.length);
    const other = secondConnection(simulator);
    // In one turn of the event loop, so that the lock meets what follows the move.
    expect(simulator.host.hold(gameId).act(player.user._id, player.actions[0])).toEqual({
      ok: true,
    });
    other.exec('BEGIN IMMEDIATE');
    await expect.poll(() => simulator.errors.length).toBeGreaterThan(0);
    await player.until(() => player.actions.length === 0);
    other.exec('ROLLBACK');
    await player.until(() => player.actions.length);
  });
});
