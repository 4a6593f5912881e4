import { expect, test } from 'vitest';
import { failure, mailServer } from '../support/mailServer';
import { testSimulator } from '../support/simulator';

const ZOE = { username: 'Zoé', email: 'zoe@tablee.example', password: 'crème brûlée' };

async function signedUp({ smtpUrl }, mailRetryDelaysMs = [1, 1]) {
  const simulator = await testSimulator({ smtpUrl }, { mailRetryDelaysMs });
  const post = (path, body, token?) => simulator.call('POST', `/userinfo/${path}`, { body, token });
  expect(await post('signup', ZOE)).toMatchObject({
    status: 200,
    body: { lastVerifyEmail: expect.any(String) },
  });
  return { ...simulator, post };
}

test('no call waits for a slow mail server', async () => {
  let answer;
  const answered = new Promise((resolve) => (answer = resolve));
  const smtp = await mailServer(() => answered);
  const { post, signIn } = await signedUp(smtp);
  const { token } = await signIn('Zoé', ZOE.password);
  expect((await post('resetPassword', ZOE)).status).toBe(200);
  expect((await post('resentVerificationEmail', ZOE, token)).status).toBe(200);
  expect(smtp.links).toEqual([]);
  answer();
  await expect.poll(() => smtp.links).toHaveLength(3);
});

test('a mail that is put off is tried again, with a link that works', async () => {
  const smtp = await mailServer((attempt) => attempt < 2 && failure(451));
  const { post, store, errors } = await signedUp(smtp);
  await expect.poll(() => store.mails.all()).toEqual([]);
  expect([smtp.attempts, errors.length]).toEqual([3, 2]);
  expect((await post('verifyEmail', smtp.links[0])).status).toBe(200);
});

test.each([
  [451, 3],
  [550, 1],
])(
  'one that meets %i is given up after %i attempts, and can be asked for again',
  async (code, attempts) => {
    const smtp = await mailServer(() => failure(code));
    const { store, signIn } = await signedUp(smtp);
    await expect.poll(() => store.mails.all()).toEqual([]);
    expect([smtp.attempts, (await signIn('Zoé', ZOE.password)).lastVerifyEmail]).toEqual([
      attempts,
      null,
    ]);
  },
);

test('a restart sends what was still owed', async () => {
  const smtp = await mailServer((attempt) => attempt === 0 && failure(451));
  const first = await signedUp(smtp, [600_000]);
  await expect.poll(() => first.errors).toHaveLength(1);
  await first.close();
  await testSimulator({ smtpUrl: smtp.smtpUrl, dataDir: first.settings.dataDir });
  await expect.poll(() => smtp.links).toHaveLength(1);
});
