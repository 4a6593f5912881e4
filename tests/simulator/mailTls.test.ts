import { describe, expect, onTestFinished, test } from 'vitest';
import { readSettings } from '../../simulator/settings';
import { certificateFor } from '../support/certificate';
import { call } from '../support/client';
import { failure, mailServer } from '../support/mailServer';
import { spawnSimulator } from '../support/process';
import { temporaryFolder } from '../support/simulator';

const ZOE = { username: 'Zoé', email: 'zoe@tablee.example', password: 'crème brûlée' };
const LOGIN = { username: 'club@games.example', password: 'p@ss:w/rd?#%41 &+"é€' };

interface Case {
  scheme: 'smtp' | 'smtps';
  query?: string;
  password?: string;
  certifiedName?: string;
  isTrusted?: boolean;
  offersTls?: boolean;
}

/** Signs up on the built server, since Node reads `NODE_EXTRA_CA_CERTS` only as it starts. */
async function signUpWithMail({
  scheme,
  query = '',
  password = LOGIN.password,
  certifiedName = 'IP:127.0.0.1',
  isTrusted = true,
  offersTls = true,
}: Case) {
  const { cert, key, certFile } = certificateFor(certifiedName);
  const logins = [];
  const smtp = await mailServer(() => undefined, {
    cert,
    key,
    secure: scheme === 'smtps',
    authOptional: false,
    disabledCommands: offersTls ? [] : ['STARTTLS'],
    onAuth({ username, password }, { secure }, done) {
      logins.push({ username, password, secure });
      if (password === LOGIN.password) return done(null, { user: username });
      done(Object.assign(failure(535), { message: `${password} is not the password` }));
    },
  });
  const credentials = [LOGIN.username, password].map(encodeURIComponent).join(':');
  const server = await spawnSimulator(['--hosted', '--data-dir', temporaryFolder()], {
    env: {
      SMTP_URL: smtp.smtpUrl.replace('smtp://', `${scheme}://${credentials}@`) + query,
      ...(isTrusted && { NODE_EXTRA_CA_CERTS: certFile }),
    },
  });
  onTestFinished(async () => void (await server.stop()));
  expect((await call(server.url, 'POST', '/userinfo/signup', { body: ZOE })).status).toBe(200);

  async function firstError() {
    const find = () => /^\{"level":"error".*\n/m.exec(server.log())?.[0];
    await expect.poll(find).toBeDefined();
    for (const secret of [password, encodeURIComponent(password), 'verifyToken'])
      expect(server.output()).not.toContain(JSON.stringify(secret).slice(1, -1));
    expect(smtp.mails).toEqual([]);
    return JSON.parse(find());
  }
  return { server, smtp, logins, firstError };
}

describe.each([
  ['TLS from the start', 'smtps'],
  ['STARTTLS', 'smtp'],
] as const)('with %s', (_name, scheme) => {
  test(
    'a mail arrives, under a password full of special characters',
    { tags: 'full' },
    async () => {
      const { server, smtp, logins } = await signUpWithMail({ scheme });
      await expect.poll(() => smtp.links).toHaveLength(1);
      expect(logins).toEqual([{ ...LOGIN, secure: true }]);
      const [body] = smtp.links;
      expect((await call(server.url, 'POST', '/userinfo/verifyEmail', { body })).status).toBe(200);
    },
  );

  test('a wrong password is logged, and not tried again', { tags: 'full' }, async () => {
    const { firstError } = await signUpWithMail({ scheme, password: 'pas le bon !' });
    expect(await firstError()).toMatchObject({
      msg: 'Error in mail, given up',
      err: { code: 'EAUTH', message: 'Invalid login: 535 [hidden] is not the password' },
    });
  });

  test('an untrusted certificate is sent no password', { tags: 'full' }, async () => {
    const { firstError, logins } = await signUpWithMail({ scheme, isTrusted: false });
    expect(await firstError()).toMatchObject({
      msg: 'Error in mail, to be tried again',
      err: { message: expect.stringMatching(/self.signed certificate/) },
    });
    expect(logins).toEqual([]);
  });
});

test('nor is a trusted certificate for another name', { tags: 'full' }, async () => {
  const { firstError, logins } = await signUpWithMail({
    scheme: 'smtps',
    certifiedName: 'DNS:elsewhere.example',
  });
  expect((await firstError()).err.message).toContain('does not match certificate');
  expect(logins).toEqual([]);
});

test('nor, with requireTLS, is a server that offers no TLS', { tags: 'full' }, async () => {
  const { firstError, logins } = await signUpWithMail({
    scheme: 'smtp',
    query: '?requireTLS=true',
    offersTls: false,
  });
  expect((await firstError()).err.code).toBe('ETLS');
  expect(logins).toEqual([]);
});

test.each(['a/b', 'a#b', 'a?b', '12/34', '12#34'])(
  'the password %s is refused unless it is encoded, and is not repeated',
  (password) => {
    const read = (typed: string) => readSettings({ smtpUrl: `smtps://me:${typed}@127.0.0.1` }, {});
    expect(() => read(password)).toThrow(
      /^SMTP_URL must be a valid address, with any special character of its password percent-encoded$/,
    );
    expect(read(encodeURIComponent(password)).smtpUrl).toContain('%');
  },
);
