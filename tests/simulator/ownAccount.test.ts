import { describe, expect, test, vi } from 'vitest';
import { deviceOf } from '../../simulator/accounts/devices';
import { addAccount } from '../../simulator/accounts/newAccount';
import { DEMO_PASSWORD as password } from '../../simulator/demo/accounts';
import { USE_PRECISION_MS } from '../../simulator/store/sessions';
import { hashToken, TOKEN_LIFETIMES_MS } from '../../simulator/store/tokens';
import { handClock } from '../support/clock';
import { adjustableClock, refusalOf } from '../support/invitations';
import { failure, mailServer } from '../support/mailServer';
import { newDevice } from '../support/pushService';
import { testSimulator } from '../support/simulator';

const IPHONE =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1';
const CHROME = 'AppleWebKit/537.36 (KHTML, like Gecko) Chrome/126.0.0.0';

/** joueur1, connected here and on another device. */
async function onTwoDevices(flags = {}, options = {}) {
  const simulator = await testSimulator(flags, options);
  const [here, there] = [await simulator.connect('joueur1'), await simulator.connect('joueur1')];
  for (const client of [here, there]) await client.until(() => client.last('games'));
  const ask = (method: string, path: string, body?: object, { token } = here.user) =>
    simulator.call(method, path, { token, body });
  const statusOf = async ({ user }) => (await ask('GET', '/userinfo/me', undefined, user)).status;
  /** Waits for the mail, which leaves behind the answer. */
  const mailTo = (to: string, subject = /./) =>
    vi.waitUntil(() =>
      simulator.mailer.outbox.find((mail) => mail.to === to && subject.test(mail.subject)),
    );
  const linkTo = async (to: string) =>
    Object.fromEntries(new URL((await mailTo(to)).link).searchParams);
  const confirm = (body: object) => simulator.call('POST', '/userinfo/confirmEmail', { body });
  return { ...simulator, here, there, ask, statusOf, mailTo, linkTo, confirm };
}

describe('a change of password', () => {
  const change = { password, newPassword: 'nouveau' };

  test('ends the other sessions, their sockets and their notices, and keeps this one', async () => {
    const { ask, here, there, statusOf, signIn, store } = await onTwoDevices();
    const [kept, lost] = [newDevice().subscription, newDevice().subscription];
    await ask('POST', '/me/subscriptions', kept);
    await ask('POST', '/me/subscriptions', lost, there.user);
    expect((await ask('POST', '/me/password', change)).status).toBe(200);
    await there.until(() => there.last('disconnect'));
    expect([await statusOf(here), await statusOf(there)]).toEqual([200, 401]);
    expect(here.socket.connected).toBe(true);
    expect(store.subscriptions.of(here.user._id)).toMatchObject([kept]);
    await expect(signIn('joueur1')).rejects.toThrow('InvalidCredentials');
    await signIn('joueur1', 'nouveau');
  });

  test('voids a reset link and a request for another address', async () => {
    const { ask, here, linkTo, confirm } = await onTwoDevices();
    await ask('POST', '/userinfo/resetPassword', here.user);
    const reset = await linkTo(here.user.email);
    await ask('POST', '/me/email', { password, email: 'new@tablee.example' });
    await ask('POST', '/me/password', change);
    const body = { password: 'x', tempPassword: reset.verifyToken };
    expect(refusalOf(await ask('PATCH', `/userinfo/${reset.userId}`, body))).toBe(
      '400 InvalidToken',
    );
    expect(refusalOf(await confirm(await linkTo('new@tablee.example')))).toBe('400 InvalidToken');
  });

  test('voids a reset mail that was still to be tried again', async () => {
    const smtp = await mailServer(() => failure(451));
    const clock = handClock();
    const { ask, here, store, errors } = await onTwoDevices({ smtpUrl: smtp.smtpUrl }, { clock });
    await ask('POST', '/userinfo/resetPassword', here.user);
    await vi.waitUntil(() => errors.length === 1);
    await ask('POST', '/me/password', change);
    const issue = vi.spyOn(store.tokens, 'issue');
    clock.advance(60_000);
    expect(issue).not.toHaveBeenCalled();
    expect(store.mails.all()).toEqual([]);
  });

  test('needs the current one, and a new one that is not blank', async () => {
    const { ask, there, statusOf, signIn } = await onTwoDevices();
    const refusalFor = async (body) => refusalOf(await ask('POST', '/me/password', body));
    expect(await refusalFor({ ...change, password: 'wrong' })).toBe('403 InvalidCredentials');
    expect(await refusalFor({ password, newPassword: ' ' })).toBe('400 InvalidRequest');
    expect(await statusOf(there)).toBe(200);
    await signIn('joueur1');
  });

  test('made on two devices at once, holds for one', async () => {
    const { ask, here, there, statusOf, signIn } = await onTwoDevices();
    const answers = await Promise.all(
      [here, there].map(({ user }, index) =>
        ask('POST', '/me/password', { password, newPassword: `p${index}` }, user),
      ),
    );
    const winners = answers.flatMap(({ status }, index) => (status === 200 ? [index] : []));
    expect(winners).toHaveLength(1);
    expect(await statusOf([here, there][winners[0]])).toBe(200);
    await signIn('joueur1', `p${winners[0]}`);
  });
});

test.each([
  ['POST', '/me/password'],
  ['POST', '/me/email'],
  ['DELETE', '/me'],
])('%s %s shares the sign-in’s ten guesses', async (method, path) => {
  const { ask, signIn } = await onTwoDevices();
  const attempt = async (guess: string) =>
    (await ask(method, path, { password: guess, newPassword: 'x', email: 'a@b.example' })).status;
  for (let guess = 0; guess < 10; guess++) expect(await attempt('wrong')).toBe(403);
  expect(await attempt(password)).toBe(429);
  await expect(signIn('joueur1')).rejects.toThrow('TooManyAttempts');
});

describe('a change of address', () => {
  const email = 'new@tablee.example';

  test('holds once the new one confirms it, and the old one is told twice', async () => {
    const { ask, here, mailTo, linkTo, confirm, signIn, store } = await onTwoDevices();
    const old = here.user.email;
    const reset = store.tokens.issue(here.user._id, 'reset');
    await ask('POST', '/me/email', { password, email: ` ${email}` });
    expect((await ask('GET', '/me/email')).body).toEqual({
      email: old,
      pending: email,
      canChange: true,
    });
    const warning = await mailTo(old, /requested/);
    expect(warning.text).not.toMatch(/verifyToken|new@/);
    await expect(signIn(email)).rejects.toThrow('InvalidCredentials');

    const link = await linkTo(email);
    expect((await confirm(link)).body).toEqual({ email });
    await mailTo(old, /has changed/);
    expect(await signIn(email)).toMatchObject({ _id: here.user._id, email, verifiedEmail: true });
    await expect(signIn(old)).rejects.toThrow('InvalidCredentials');
    expect(store.tokens.find(reset, 'reset')).toBeUndefined();
    expect(refusalOf(await confirm(link))).toBe('400 InvalidToken');
  });

  test('tells only whoever reads its mail that an address has an account', async () => {
    const { ask, here, linkTo, confirm } = await onTwoDevices();
    const taken = 'joueur2@tablee.example';
    const free = await ask('POST', '/me/email', { password, email });
    expect(await ask('POST', '/me/email', { password, email: taken })).toEqual(free);
    expect((await ask('GET', '/me/email')).body.pending).toBe(taken);
    expect(refusalOf(await confirm(await linkTo(taken)))).toBe('409 EmailAddressAlreadyTaken');
    expect((await ask('GET', '/me/email')).body.email).toBe(here.user.email);
  });

  test('has a link that confirms no other address, and lapses', async () => {
    const skip = adjustableClock();
    const { ask, here, linkTo, confirm } = await onTwoDevices();
    async function linkFor(address: string) {
      await ask('POST', '/me/email', { password, email: address });
      return linkTo(address);
    }
    const [replaced, cancelled] = [await linkFor('a@b.example'), await linkFor('b@b.example')];
    expect((await confirm(replaced)).status).toBe(400);
    await ask('DELETE', '/me/email');
    expect((await confirm(cancelled)).status).toBe(400);
    const late = await linkFor('c@b.example');
    skip(TOKEN_LIFETIMES_MS.email);
    expect((await confirm(late)).status).toBe(400);
    expect((await ask('GET', '/me/email')).body).toEqual({
      email: here.user.email,
      canChange: true,
    });
  });

  test('is refused with no mail sent, for a wrong password or an unfit address', async () => {
    const { ask, here, mailer } = await onTwoDevices();
    const refusalFor = async (body) => refusalOf(await ask('POST', '/me/email', body));
    expect(await refusalFor({ password: 'wrong', email })).toBe('403 InvalidCredentials');
    expect(await refusalFor({ password, email: 'a@b.example, c@d.example' })).toBe(
      '400 InvalidEmail',
    );
    expect(await refusalFor({ password, email: here.user.email })).toBe('400 SameEmail');
    expect(mailer.outbox).toEqual([]);
  });

  test('can be asked for four times in a row', async () => {
    const { ask } = await onTwoDevices();
    const statuses = [];
    for (const name of 'abcde')
      statuses.push(
        (await ask('POST', '/me/email', { password, email: `${name}@b.example` })).status,
      );
    expect(statuses).toEqual([200, 200, 200, 200, 429]);
    expect((await ask('GET', '/me/email')).body.pending).toBe('d@b.example');
  });

  test('is not offered by a server without mail', async () => {
    const { call, signIn, store } = await testSimulator({ hosted: true });
    await addAccount(store, { username: 'Zoé', email: 'z@b.example', password }, () => undefined);
    const { token } = await signIn('Zoé');
    expect((await call('GET', '/me/email', { token })).body.canChange).toBe(false);
    const answer = await call('POST', '/me/email', { token, body: { password, email } });
    expect(refusalOf(answer)).toBe('424 MailUnavailable');
  });
});

describe('sessions', () => {
  test.each([
    [IPHONE, 'Safari', 'iPhone'],
    [IPHONE.replace('Version/17.5', 'CriOS/126.0'), 'Chrome', 'iPhone'],
    [`Mozilla/5.0 (Linux; Android 10; K) ${CHROME} Mobile Safari/537.36`, 'Chrome', 'Android'],
    [`Mozilla/5.0 (Windows NT 10.0) ${CHROME} Safari/537.36 Edg/126.0`, 'Edge', 'Windows'],
    ['curl/8.5.0', undefined, undefined],
  ])('%s is %s on %s', (userAgent, browser, system) => {
    expect(deviceOf(userAgent)).toEqual({ browser, system });
  });

  test('are listed with their device and last use, this one first, and no token', async () => {
    const skip = adjustableClock();
    const { call, signIn } = await testSimulator();
    const body = { email: 'joueur1', password };
    const phone = (
      await call('POST', '/userinfo/signin', { body, headers: { 'user-agent': IPHONE } })
    ).body;
    const [desk] = [await signIn('joueur1'), await signIn('joueur2')];
    skip(USE_PRECISION_MS);
    await call('GET', '/userinfo/me', phone);
    skip(USE_PRECISION_MS);
    const { sessions, now } = (await call('GET', '/me/sessions', desk)).body;
    expect(sessions).toMatchObject([
      { isCurrent: true, usedAt: now },
      { isCurrent: false, browser: 'Safari', system: 'iPhone' },
    ]);
    expect(sessions[1].usedAt).toBeGreaterThanOrEqual(sessions[1].signedInAt + USE_PRECISION_MS);
    expect(sessions[1].usedAt).toBeLessThanOrEqual(now - USE_PRECISION_MS);
    for (const secret of [phone.token, hashToken(phone.token)])
      expect(JSON.stringify(sessions)).not.toContain(secret.slice(0, 12));
  });

  test('count as in use while they have a socket', async () => {
    const skip = adjustableClock();
    const { ask } = await onTwoDevices();
    skip(10 * USE_PRECISION_MS);
    const { sessions, now } = (await ask('GET', '/me/sessions')).body;
    expect(sessions.map(({ usedAt }) => usedAt)).toEqual([now, now]);
  });

  test('can be ended one by one, by their owner alone', async () => {
    const { ask, here, there, statusOf, signIn } = await onTwoDevices();
    const path = `/me/sessions/${(await ask('GET', '/me/sessions')).body.sessions[1].id}`;
    const third = { user: await signIn('joueur1') };
    expect(refusalOf(await ask('DELETE', path, {}, await signIn('admin')))).toBe(
      '404 SessionNotFound',
    );
    await ask('DELETE', path);
    await there.until(() => there.last('disconnect'));
    expect(await Promise.all([here, there, third].map(statusOf))).toEqual([200, 401, 200]);
  });

  test('can all be ended but this one', async () => {
    const { ask, here, there, statusOf, connect } = await onTwoDevices();
    const [third, neighbour] = [await connect('joueur1'), await connect('joueur2')];
    await ask('DELETE', '/me/sessions');
    await there.until(() => there.last('disconnect'));
    const statuses = await Promise.all([here, there, third, neighbour].map(statusOf));
    expect(statuses).toEqual([200, 401, 401, 200]);
    expect(here.socket.connected).toBe(true);
  });
});
