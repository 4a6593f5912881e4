import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import demo from '../../fixtures/hunt/hunt.json';
import { GUESS_RATE } from '../../simulator/http/hunt';
import { temporaryFolder } from '../support/simulator';
import { huntFolder, huntServer } from './support';

test('hosted mode serves a hunt only when given one', async () => {
  const bare = await huntServer({ hosted: true });
  expect(await bare.guests()).toBeUndefined();
  expect((await bare.call('/classement')).status).toBe(404);
  const given = await huntServer({
    hosted: true,
    hunt: huntFolder((hunt) => hunt.guests.splice(2)),
  });
  expect(await given.guests()).toEqual(['Abeille', 'Alouette']);
});

test('an answer counts once, in any spelling, and only when its level is open', async () => {
  const server = await huntServer();
  const { say } = await server.login('Loutre');
  expect(await server.guests()).toHaveLength(36);
  expect(Object.keys((await say(' GATEAU! ')).body.level1)).toEqual(['gâteau']);
  expect((await say('le gâteau')).status).toBe(409);
  for (const wrong of ['tarte', 'lune', '43', ''])
    expect(await say(wrong)).toEqual({ status: 400, body: demo.wrongAnswer });
  const { redirect } = (await say('14-07-2025')).body;
  expect(await (await fetch(`${server.url}/api${redirect}`)).text()).toContain(
    'Joyeux anniversaire',
  );
  await (await server.login('Abeille')).say('bougie');
  await server.login('Biche');
  expect((await server.call('/classement')).body.rankedUsers).toEqual([
    { username: 'Loutre', progress: 11 },
    { username: 'Abeille', progress: 11 },
    { username: 'Biche', progress: 5 },
  ]);
});

test('a new guest is given nothing that is still to be earned', async () => {
  const server = await huntServer();
  const { user } = await server.login('Loutre');
  expect(user).toMatchObject({
    level2Descriptions: [],
    level3Descriptions: [],
    video: false,
    livre: false,
  });
  expect(user.media.rewards).toEqual({});
  const addresses = JSON.stringify(user).match(/(?<=anniv2025)\/pictures\/\w+/g);
  const served = await Promise.all(
    addresses.map(async (address) => (await server.call(address)).body),
  );
  expect(served).toEqual(
    [demo.backdrop, demo.trailer, demo.taquin.picture].map((name) =>
      readFileSync(`fixtures/hunt/${name}`, 'utf8'),
    ),
  );
  for (const path of ['/pictures/clue-1.svg', '/pieces/3'])
    expect((await server.call(path)).status).toBe(404);
});

test('progress and tokens outlive a restart, but a token dies with its password', async () => {
  const dataDir = temporaryFolder();
  const first = await huntServer({ dataDir });
  const [otter, bee] = [await first.login('Loutre'), await first.login('Abeille')];
  await otter.say('ballon');
  await first.close();
  const second = await huntServer({
    dataDir,
    hunt: huntFolder((hunt) => (hunt.guests[0].password = 'autre')),
  });
  expect((await second.call('/login', otter.credentials)).body.user.level1).toHaveProperty(
    'ballon',
  );
  expect(await second.call('/login', bee.credentials)).toEqual({ status: 401, body: 'Invalide' });
  expect((await second.call('/login', { ...otter.credentials, username: 'Biche' })).status).toBe(
    401,
  );
});

test('guessing answers or passwords is slowed, guest by guest', async () => {
  const server = await huntServer();
  const { say } = await server.login('Loutre');
  for (let guess = 0; guess < GUESS_RATE.burst; guess++)
    expect((await say('non')).status).toBe(400);
  expect((await say('ballon')).status).toBe(429);
  expect((await (await server.login('Biche')).say('ballon')).status).toBe(200);
  const statuses = [];
  for (let guess = 0; guess < 11; guess++)
    statuses.push((await server.call('/login', { username: 'Lynx', password: 'non' })).status);
  expect(statuses).toEqual([...Array(10).fill(401), 429]);
});
