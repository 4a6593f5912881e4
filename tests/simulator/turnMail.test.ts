import { expect, test } from 'vitest';
import { failure, mailServer } from '../support/mailServer';
import { noticeTable } from '../support/notices';
import { testSimulator } from '../support/simulator';
import { DAY, HOUR } from '../support/slowTables';

const LIMITED = { pace: 'slow', turnLimitMs: DAY };

test('a mail says the game, the company and the time left, in the account’s language', async () => {
  const { server, mover, waiter, gameId, play, settle, mails } = await noticeTable(LIMITED);
  const { url, call } = server.simulator;
  await call('POST', '/userinfo/language', { ...waiter, body: { language: 'en' } });
  play();
  await settle();
  play(waiter);
  await settle();
  const [english, bilingual] = mails();
  expect(english).toMatchObject({ to: waiter.email, subject: 'Megawatt: your turn' });
  expect(english.text.split('\n')).toEqual([
    `Hello ${waiter.username},`,
    '',
    'It is your turn in your game of Megawatt.',
    `With ${mover.username}.`,
    'You have 24 hours left.',
    'After that, a bot makes this move for you.',
    '',
    'Open the table:',
    `${url}/megawatt/${gameId}`,
    '',
    'Stop emails about your games:',
    expect.stringContaining(`${url}/stopMail?key=`),
  ]);
  expect(bilingual.subject).toBe('Megawatt : à vous de jouer / Megawatt: your turn');
  expect(bilingual.text).toMatch(/Il vous reste 24 heures.*You have 24 hours left/s);
});

test('an address that is not verified gets none', async () => {
  const { server, waiter, play, settle, mails } = await noticeTable();
  server.simulator.store.users.update(waiter._id, { verified: 0 });
  play();
  await settle();
  expect(mails()).toEqual([]);
  expect((await server.simulator.call('GET', '/me/notices', waiter)).body.mail).toBe('unverified');
});

test('a server with no mail says so', async () => {
  const { store, call } = await testSimulator({ hosted: true });
  const account = { username: 'Zoé', email: 'zoe@tablee.example', verifiedEmail: true };
  const token = store.tokens.issue(
    store.users.add({ ...account, passwordHash: '' })._id,
    'session',
  );
  expect((await call('GET', '/me/notices', { token })).body.mail).toBe('unavailable');
});

test('one click in a mail client stops it, a scanner’s GET does not, and it can be turned on again', async () => {
  const smtp = await mailServer(() => undefined);
  const { server, waiter, play, wait } = await noticeTable(LIMITED, { smtpUrl: smtp.smtpUrl });
  const { call, store } = server.simulator;
  const status = async () => (await call('GET', '/me/notices', waiter)).body.mail;
  play();
  await expect.poll(() => smtp.mails).toHaveLength(1);
  const [{ headerLines, text }] = smtp.mails;
  const lines = headerLines.map(({ line }) => line).join('\n');
  expect(lines).toContain('List-Unsubscribe-Post: List-Unsubscribe=One-Click');
  const [, address] = /^List-Unsubscribe: <(.+)>$/m.exec(lines)!;

  const scanned = await fetch(address, { redirect: 'manual' });
  expect(text).toContain(scanned.headers.get('location'));
  expect(await status()).toBe('on');

  const [form, multipart] = [new URLSearchParams(), new FormData()];
  for (const body of [form, multipart]) {
    await call('PATCH', '/me/notices', { ...waiter, body: { mail: true } });
    body.set('List-Unsubscribe', 'One-Click');
    expect((await fetch(address, { method: 'POST', body })).status).toBe(200);
    expect(await status()).toBe('off');
  }
  await wait(22 * HOUR);
  expect([server.calls.at(-1).reason, store.mails.all(), smtp.attempts]).toEqual(['hurry', [], 1]);

  await fetch(address.replace('stop', 'resume'), { method: 'POST' });
  expect(await status()).toBe('on');
});

test('a link works for its own account alone, and only whole', async () => {
  const { server, mover, waiter, play, settle, mails } = await noticeTable();
  play();
  await settle();
  const key = new URL(mails()[0].unsubscribe).searchParams.get('key');
  for (const wrong of ['', key.slice(0, -1), key.replace(waiter._id, mover._id)]) {
    const { body } = await server.simulator.call('POST', `/mail/stop?key=${wrong}`);
    expect(body.code).toBe('InvalidToken');
  }
});

test.each([
  ['is sent after a restart, with the time that is then left', false, 1],
  ['is not sent once its turn has been played', true, 0],
])('a mail that was put off %s', async (_name, isPlayed, sent) => {
  const smtp = await mailServer((attempt) => attempt === 0 && failure(451));
  const { server, mover, waiter, play, wait } = await noticeTable(
    LIMITED,
    { smtpUrl: smtp.smtpUrl },
    { mailRetryDelaysMs: [DAY] },
  );
  server.simulator.store.notices.chooseMail(mover._id, false);
  play();
  await expect.poll(() => server.simulator.errors).toHaveLength(1);
  await wait(4 * HOUR);
  if (isPlayed) play(waiter);
  await server.restartAfter(DAY);
  await expect.poll(() => server.simulator.store.mails.all()).toEqual([]);
  expect(smtp.mails).toHaveLength(sent);
  for (const { text } of smtp.mails) expect(text).toContain('You have 20 hours left.');
});
