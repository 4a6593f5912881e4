import { copyFileSync, cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { DatabaseSync } from '@photostructure/sqlite';
import { describe, expect, onTestFinished, test } from 'vitest';
import { RULES } from '../../simulator/games/registry';
import { builtApp } from '../../simulator/http/builtApp';
import { hashToken } from '../../simulator/store/tokens';
import { call, signIn, TestClient } from '../support/client';
import { spawnSimulator } from '../support/process';
import { temporaryFolder, testSimulator } from '../support/simulator';
import { answersOf, PASSWORD, STILL } from './answers';
import { correct } from './corrections';
import { commandNames, exportedNames, serverNames } from './surface';

const RELEASES = 'fixtures/releases';

describe.each(readdirSync(RELEASES))('release %s', (release) => {
  const frozen = (file: string) => readFileSync(join(RELEASES, release, file));
  const names = JSON.parse(frozen('names.json').toString());
  const { tables, answers } = JSON.parse(gunzipSync(frozen('answers.json.gz')).toString());
  const missing = (released: string[], today: string[]) =>
    released.filter((name) => !today.includes(name));

  async function serveItsData(env = {}) {
    const dataDir = temporaryFolder();
    const hunt = join(dataDir, 'hunt');
    writeFileSync(join(dataDir, 'hosted.db'), gunzipSync(frozen('hosted.db.gz')));
    cpSync('fixtures/hunt', hunt, { recursive: true });
    copyFileSync(join(RELEASES, release, 'hunt.json'), join(hunt, 'hunt.json'));
    const server = await spawnSimulator(['--hosted', '--data-dir', dataDir, '--hunt', hunt], {
      env,
    });
    onTestFinished(async () => void (await server.stop()));
    return server;
  }

  test('every export and field remains, and no component needs a new prop', () => {
    const today = exportedNames();
    const isProp = (name: string) => /Props#/.test(name);
    // A prop that became optional breaks nobody.
    const loosened = today.filter(isProp).map((name) => name.replace(/\?$/, ''));
    expect(missing(names.exports, [...today, ...loosened])).toEqual([]);
    const required = today.filter(
      (name) => /Props#\w+$/.test(name) && names.exports.includes(name.replace(/#.*/, ' (type)')),
    );
    expect(missing(required, names.exports)).toEqual([]);
  });

  test('every command, flag, setting, route and event remains', async () => {
    expect(missing(names.commands, commandNames())).toEqual([]);
    const simulator = await testSimulator({}, { frontend: builtApp });
    expect(missing(names.server, serverNames(simulator))).toEqual([]);
  });

  test('its database opens whole, and reads as it did', async () => {
    const server = await serveItsData(STILL);
    expect(await answersOf(server.url, tables)).toMatchObject(correct(release, answers));
    expect(server.output()).not.toMatch(/error/i);
  });

  test('a session that it opened still signs in, is listed, and can be ended', async () => {
    const dataDir = temporaryFolder();
    const file = join(dataDir, 'hosted.db');
    writeFileSync(file, gunzipSync(frozen('hosted.db.gz')));
    const released = new DatabaseSync(file);
    const session = released.prepare(
      "INSERT INTO tokens (hash, user_id, purpose, expires_at) SELECT ?, id, 'session', ? FROM users WHERE username = 'Alpha'",
    );
    released.exec('DELETE FROM tokens');
    for (const token of ['here', 'there']) session.run(hashToken(token), Date.now() + 3_600_000);
    released.close();

    const { call: ask } = await testSimulator({ dataDir, hosted: true });
    const headers = {
      'user-agent': 'Mozilla/5.0 (X11; Linux x86_64) Gecko/20100101 Firefox/140.0',
    };
    await ask('GET', '/userinfo/me', { token: 'here', headers });
    const [here, there] = (await ask('GET', '/me/sessions', { token: 'here' })).body.sessions;
    expect(here).toMatchObject({ isCurrent: true, browser: 'Firefox', system: 'Linux' });
    expect(there).toEqual({ id: there.id, expiresAt: there.expiresAt, isCurrent: false });
    expect((await ask('GET', '/userinfo/me', { token: 'there' })).body.username).toBe('Alpha');
    await ask('DELETE', `/me/sessions/${there.id}`, { token: 'here' });
    expect((await ask('GET', '/userinfo/me', { token: 'there' })).status).toBe(401);
  });

  test('a total is divided by the games that were played to their end', async () => {
    const { url } = await serveItsData(STILL);
    const leaver = await signIn(url, 'Bêta', PASSWORD);
    const { body } = await call(url, 'GET', `/terraforming/stats/user/${leaver._id}`, leaver);
    expect(body.global).toMatchObject({ nbGames: 2, nbCompleted: 1 });
  });

  test('Terraforming’s ladder is kept to the digit, and the other games’ are made', async () => {
    const { url } = await serveItsData(STILL);
    const user = await signIn(url, 'Alpha', PASSWORD);
    const get = async (path: string) => (await call(url, 'GET', path, user)).body;
    const ladderOf = async (gamekey: string) =>
      (await get(`/ladder/${gamekey}`)).results.map(({ username, ELO }) => `${username} ${ELO}`);
    expect(await get('/ladder/terraforming')).toEqual(answers.ladder);
    expect(await ladderOf('megawatt')).toEqual(['Alpha 1516', 'Bêta 1484']);
    expect(await ladderOf('heliopolis')).toEqual(['Alpha 1516', 'Bêta 1484']);
    // Delta lost to an account that has since been removed.
    expect(await ladderOf('sevenWonders')).toEqual(['Alpha 1516', 'Bêta 1484', 'Delta 1484']);
    const scores = await get(
      `/scores/sevenWonders/${tables['finished with a removed account'].gameId}`,
    );
    expect(scores.map(({ rating }) => rating)).toEqual([
      undefined,
      undefined,
      { before: 1500, after: 1484 },
    ]);
    expect(scores[0].durationMs).toBe(150);
  });

  test('a table that it left open gets an invitation, which seats a guest', async () => {
    const { url } = await serveItsData(STILL);
    const { gameId, player } = tables.open;
    const host = new TestClient(url, await signIn(url, player, PASSWORD));
    onTestFinished(() => host.close());
    await host.send('configure', { seats: 4 });
    const body = { invite: host.state.table.invite, username: 'Marie' };
    expect((await call(url, 'POST', '/guests', { body })).body).toMatchObject({ gameId });
  });

  test.runIf(tables.preview)('its preview replays to its end, and is not counted', async () => {
    const { url } = await serveItsData();
    const { gameId, player } = tables.preview;
    const client = new TestClient(url, await signIn(url, player, PASSWORD));
    onTestFinished(() => client.close());
    await client.join(gameId);
    await client.playWith(() => client.actions[0]);
    expect(client.state.results.map(({ score }) => score)).toEqual([9, 7, 6, 4]);
    expect((await call(url, 'GET', '/ladder/throughTheAges', client.user)).body.results).toEqual(
      [],
    );
  });

  test('its games under way can be played to their end', { tags: 'full' }, async () => {
    const server = await serveItsData();
    for (const [name, { gamekey, gameId, player }] of Object.entries(tables)) {
      if (!name.startsWith('running')) continue;
      const client = new TestClient(server.url, await signIn(server.url, player, PASSWORD));
      await client.join(gameId);
      await client.playWith(RULES[gamekey].bot);
      client.close();
      expect(client.state.results).toHaveLength(3);
      // The chart starts at the round in which the game resumed.
      const [{ points, rounds, score }] = client.state.results;
      expect(points.length).toBeLessThanOrEqual(rounds);
      expect(points.at(-1)).toBe(score);
    }
    expect(server.output()).not.toMatch(/error/i);
  });
});
