import { createPublicKey, verify } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { removeAccount } from '../../simulator/accounts/removal';
import { GLANCE_MS, PUSH_RETRY_DELAYS_MS } from '../../simulator/notices/Notifier';
import { PUSH_TIMEOUT_MS } from '../../simulator/notices/PushSender';
import { SUBSCRIPTIONS_PER_ACCOUNT } from '../../simulator/store/subscriptions';
import { noticeTable } from '../support/notices';
import { newDevice } from '../support/pushService';
import { testSimulator } from '../support/simulator';
import { DAY } from '../support/slowTables';

function claimsSignedBy(publicKey: string, authorization: string) {
  const [, signed, signature, key] = /^vapid t=(.+)\.(.+), k=(.+)$/.exec(authorization)!;
  expect(key).toBe(publicKey);
  const point = Buffer.from(publicKey, 'base64url');
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) =>
    half.toString('base64url'),
  );
  const jwk = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const bytes = Buffer.from(signature, 'base64url');
  expect(
    verify('sha256', Buffer.from(signed), { key: jwk, dsaEncoding: 'ieee-p1363' }, bytes),
  ).toBe(true);
  return JSON.parse(Buffer.from(signed.split('.')[1], 'base64url').toString());
}

describe('a push', () => {
  test('reaches each device, encrypted and signed with keys that outlive a restart', async () => {
    const table = await noticeTable({ pace: 'slow', turnLimitMs: 3 * DAY });
    const { server, gameId, mover, waiter } = table;
    const { publicKey } = (await server.simulator.call('GET', '/me/notices', waiter)).body;
    const [phone, laptop] = [await table.subscribe(waiter, 201, 'en'), await table.subscribe()];
    await server.restartAfter(DAY);
    table.play();
    await table.settle();
    await expect
      .poll(() => [...phone.received, ...laptop.received])
      .toMatchObject([
        {
          title: 'Megawatt: your turn',
          body: `With ${mover.username}. You have 3 days left.`,
          path: `/megawatt/${gameId}`,
          headers: { ttl: String((3 * DAY) / 1000), urgency: 'high' },
        },
        { title: 'Megawatt : à vous de jouer', language: 'fr' },
      ]);
    expect(claimsSignedBy(publicKey, phone.received[0].headers.authorization)).toMatchObject({
      aud: 'https://push.tablee.example',
    });
    expect([table.mails(), server.simulator.errors]).toEqual([[], []]);
  });

  test('comes for a live table too, where mail never does', async () => {
    const table = await noticeTable({});
    const device = await table.subscribe();
    table.play();
    await table.settle();
    table.play(table.waiter);
    await table.settle();
    expect([device.received.length, table.mails()]).toEqual([1, []]);
  });

  test.each([404, 410])(
    'that gets a %i removes its subscription, and is mailed',
    async (status) => {
      const table = await noticeTable();
      await table.subscribe(table.waiter, status);
      table.play();
      await table.settle();
      expect(table.server.simulator.store.subscriptions.of(table.waiter._id)).toEqual([]);
      expect(table.mails()).toMatchObject([{ to: table.waiter.email }]);
    },
  );

  test('follows no redirection, and logs no address', async () => {
    const table = await noticeTable();
    await table.subscribe(table.waiter, 307);
    table.play();
    await table.settle();
    expect([table.service.paths.length, table.mails().length]).toEqual([1, 1]);
    expect(table.server.simulator.errors).toEqual(['it answered 307']);
    expect(table.server.simulator.store.subscriptions.of(table.waiter._id)).toHaveLength(1);
  });

  test('that fails with no mail behind it is tried again, a few times', async () => {
    const table = await noticeTable({});
    const device = await table.subscribe(table.waiter, 503);
    table.play();
    await table.settle();
    for (const delayMs of [...PUSH_RETRY_DELAYS_MS, DAY]) await table.wait(delayMs);
    expect(device.received).toHaveLength(1 + PUSH_RETRY_DELAYS_MS.length);
    expect(table.server.simulator.store.notices.unsettled()).toEqual([]);
  });

  test('that gets no answer holds up neither the table nor another player', async () => {
    const table = await noticeTable();
    const silent = await table.subscribe(table.waiter, 0);
    const other = await table.subscribe(table.mover);
    table.play();
    await expect.poll(() => silent.received).toHaveLength(1);
    table.play(table.waiter);
    await expect.poll(() => other.received).toHaveLength(1);
    // The server must have read that answer before the clock jumps.
    const { notices } = table.server.simulator.store;
    await expect
      .poll(() => notices.unsettled().map(({ userId }) => userId))
      .not.toContain(table.mover._id);
    await table.wait(PUSH_TIMEOUT_MS);
    expect(table.server.simulator.errors).toEqual(['no answer']);
    // Its turn has been played meanwhile.
    expect(table.mails()).toEqual([]);
  });

  test('that a restart cuts short is mailed, not pushed again', async () => {
    const table = await noticeTable();
    const silent = await table.subscribe(table.waiter, 0);
    table.play();
    await expect.poll(() => silent.received).toHaveLength(1);
    const { errors } = table.server.simulator;
    await table.server.restartAfter(0);
    await table.wait(GLANCE_MS);
    expect([silent.received.length, table.mails().length, errors]).toEqual([1, 1, []]);
  });
});

describe('a subscription', () => {
  async function subscribing() {
    const simulator = await testSimulator();
    const add = (user, body = newDevice().subscription) =>
      simulator.call('POST', '/me/subscriptions', { token: user.token, body });
    const endpoints = ({ _id }) =>
      simulator.store.subscriptions.of(_id).map(({ endpoint }) => endpoint);
    return { ...simulator, add, endpoints, user: await simulator.signIn('joueur1') };
  }

  test('needs a player, an HTTPS address and real keys', async () => {
    const { add, endpoints, user, signIn } = await subscribing();
    const { subscription } = newDevice();
    const withKeys = (keys) => ({ ...subscription, keys: { ...subscription.keys, ...keys } });
    const answers = [
      await add({}),
      await add(await signIn('visiteur')),
      await add(user, { ...subscription, endpoint: 'not an address' }),
      await add(user, withKeys({ p256dh: Buffer.alloc(65, 4).toString('base64url') })),
      await add(user, withKeys({ auth: 'short' })),
    ];
    expect(answers.map(({ body }) => body.code)).toEqual([
      'Unauthorized',
      'Forbidden',
      'InvalidEndpoint',
      'InvalidRequest',
      'InvalidRequest',
    ]);
    expect(endpoints(user)).toEqual([]);
  });

  test('belongs to the last account that gave it, which alone can remove it', async () => {
    const { add, endpoints, user, signIn, call } = await subscribing();
    const [other, { subscription }] = [await signIn('joueur2'), newDevice()];
    await add(user, subscription);
    await add(other, subscription);
    await call('DELETE', '/me/subscriptions', { ...user, body: subscription });
    expect([endpoints(user), endpoints(other)]).toEqual([[], [subscription.endpoint]]);
    await call('DELETE', '/me/subscriptions', { ...other, body: subscription });
    expect(endpoints(other)).toEqual([]);
  });

  test('makes way when an account has too many, if it was confirmed longest ago', async () => {
    const { add, endpoints, user } = await subscribing();
    const [first, ...others] = Array.from(
      { length: SUBSCRIPTIONS_PER_ACCOUNT + 1 },
      () => newDevice().subscription,
    );
    for (const subscription of [first, ...others.slice(0, -1), first, others.at(-1)])
      await add(user, subscription);
    expect(endpoints(user)).toHaveLength(SUBSCRIPTIONS_PER_ACCOUNT);
    expect(endpoints(user)).toContain(first.endpoint);
    expect(endpoints(user)).not.toContain(others[0].endpoint);
  });

  test('goes with its device’s logout, a new password, or its account', async () => {
    const { add, endpoints, user, signIn, call, store } = await subscribing();
    const [elsewhere, { subscription }] = [await signIn('joueur1'), newDevice()];
    await add(user);
    await add(elsewhere, subscription);
    await call('POST', '/userinfo/logout', user);
    expect(endpoints(user)).toEqual([subscription.endpoint]);

    const body = { password: 'new', tempPassword: store.tokens.issue(user._id, 'reset') };
    await call('PATCH', `/userinfo/${user._id}`, { body });
    expect(endpoints(user)).toEqual([]);

    expect((await add(await signIn('joueur1', 'new'))).status).toBe(200);
    removeAccount(store, user);
    expect(endpoints(user)).toEqual([]);
  });

  test('may be a guest’s, who has no mail, and goes with them', async () => {
    const { add, endpoints, user, call, store } = await subscribing();
    const table = { gamekey: 'megawatt', seats: 2, pace: 'slow' };
    const { invite } = (await call('POST', '/tables', { ...user, body: table })).body;
    const guest = (await call('POST', '/guests', { body: { invite, username: 'Marie' } })).body;
    expect((await call('GET', '/me/notices', guest)).body.mail).toBe('unavailable');
    await add(guest);
    expect(endpoints(guest)).toHaveLength(1);
    store.users.remove(guest._id);
    expect(endpoints(guest)).toEqual([]);
  });
});
