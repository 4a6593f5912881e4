import { statSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { text as readText } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { readAppConfig } from '../../simulator/appConfig';
import { publicAddress } from '../../simulator/publicAddress';
import { readSettings } from '../../simulator/settings';
import { Database, sql } from '../../simulator/store/database';
import { migrate, MIGRATIONS } from '../../simulator/store/migrations';
import { Store } from '../../simulator/store/store';
import { createTable } from '../support/client';
import { temporaryFolder, testSimulator } from '../support/simulator';

/** `fetch` would not let the Host header be set. */
const statusWith = (url, headers) =>
  new Promise((resolve) =>
    get(`${url}/api/health`, { headers }, (response) => resolve(response.resume().statusCode)),
  );

describe('settings', () => {
  test.each([
    [{}, false],
    [{ HOSTED: '0', HOST: 'localhost', PUBLIC_URL: 'http://127.0.0.1:8080' }, false],
    [{ HOSTED: 'true' }, true],
    [{ HOST: '0.0.0.0' }, true],
    [{ PUBLIC_URL: 'https://jeux.example' }, true],
    [{ PUBLIC_URL: 'http://127.0.0.1.jeux.example' }, true],
  ])('%j is hosted: %s', (env, hosted) => {
    expect(readSettings({}, env).hosted).toBe(hosted);
  });

  test('a flag wins over the environment, and a bad value is named without being shown', () => {
    expect(readSettings({ port: '4000' }, { PORT: '5000' }).port).toBe(4000);
    expect(() => readSettings({}, { PORT: '70000' })).toThrow(
      'PORT must be a whole number from 0 to 65535',
    );
    expect(() => readSettings({}, { SMTP_URL: 'user:secret@mail' })).toThrow(
      /^SMTP_URL must be an address that starts with smtp:\/\/ or smtps:\/\/$/,
    );
  });

  test('listening on every interface gives phones the home network’s address', () => {
    const card = (address, internal = false) => [{ address, internal, family: 'IPv4' }];
    const interfaces = () => ({
      lo: card('127.0.0.1', true),
      docker: card('172.17.0.1'),
      wifi: card('192.168.1.20'),
    });
    expect(publicAddress({ host: '0.0.0.0', port: 3000 }, interfaces)).toBe(
      'http://192.168.1.20:3000',
    );
  });
});

describe('demo and hosted mode', () => {
  test('demo mode refuses what was forwarded, or names a foreign host or origin', async () => {
    const simulator = await testSimulator();
    const foreign = [
      { 'x-forwarded-for': '127.0.0.1' },
      { forwarded: 'for=x' },
      { host: 'jeux.example' },
      { origin: 'https://jeux.example' },
    ];
    expect(
      await Promise.all([{}, ...foreign].map((headers) => statusWith(simulator.url, headers))),
    ).toEqual([200, 403, 403, 403, 403]);
    const socket = simulator.connectAs(await simulator.signIn('joueur1'), {
      extraHeaders: foreign[0],
    });
    await socket.until(() => socket.last('connect_error'));
  });

  test('demo mode refuses a proxy that adds no header but speaks HTTP/1.0', async () => {
    const { host, hostname, port } = new URL((await testSimulator()).url);
    const socket = connect(Number(port), hostname);
    socket.write(`GET /api/health HTTP/1.0\r\nHost: ${host}\r\n\r\n`);
    expect(await readText(socket)).toContain('DemoIsLocal');
  });

  test('hosted mode has its own database, no demo account, and honours no seed', async () => {
    const demo = await testSimulator();
    await demo.close();
    const hosted = await testSimulator({
      dataDir: demo.settings.dataDir,
      publicUrl: 'https://jeux.example',
      open: true,
    });
    expect(hosted.store.users.all()).toEqual([]);
    const origins = ['https://jeux.example', 'https://autre.example'];
    expect(
      await Promise.all(
        origins.map((origin) => statusWith(hosted.url, { origin, 'x-forwarded-for': '127.0.0.1' })),
      ),
    ).toEqual([200, 403]);
    await hosted.call('POST', '/userinfo/signup', {
      body: { username: 'a', email: 'a@tablee.example', password: 'x' },
    });
    const gameId = await createTable(hosted.url, (await hosted.signIn('a', 'x')).token, {
      seed: 'known',
    });
    expect(hosted.store.tables.find(gameId).seed).not.toBe('known');
  });
});

describe('the app’s config', () => {
  const CONFIG = {
    assetsBase: 'https://images.example/jeux',
    publisher: { name: 'Société d’exemple' },
  };
  function settingsWith(content) {
    const dataDir = temporaryFolder();
    writeFileSync(join(dataDir, 'config.json'), content);
    return readSettings({ dataDir }, {});
  }

  test.each(['utf8', 'utf16le'])('loads as Windows saves it, in %s', (encoding) => {
    const text = `\uFEFF${JSON.stringify(CONFIG, null, 2).replaceAll('\n', '\r\n')}`;
    expect(readAppConfig(settingsWith(Buffer.from(text, encoding)))).toEqual(CONFIG);
  });

  test.each([
    ['{"links": {"appstore": "https://a.example"}}', 'links.appstore is not a known field'],
    ['{"links": {"appStore": "javascript:alert(1)"}}', 'links.appStore is not valid'],
    ['{"galleries": {"ultraMyth": [{"src": "/a.png"}]}}', 'galleries.ultraMyth.0.alt is missing'],
    ['{"apiBase": ', 'it is not JSON'],
    [' \r\n', 'it is empty'],
  ])('%s is refused', (content, reason) => {
    expect(() => readAppConfig(settingsWith(content))).toThrow(`config.json: ${reason}`);
  });

  test('a syntax error is given with its line', () => {
    expect(() => readAppConfig(settingsWith('{\r\n  "apiBase": "/api"\r\n"hunt": true}'))).toThrow(
      'a comma is missing before "hunt" (at line 3, column 1)',
    );
  });

  test('is served, and widens the content security policy by what it names', async () => {
    const { url } = await testSimulator({ dataDir: settingsWith(JSON.stringify(CONFIG)).dataDir });
    const response = await fetch(`${url}/config.json`);
    expect(await response.json()).toMatchObject({ ...CONFIG, demo: true });
    expect(response.headers.get('content-security-policy')).toMatch(
      /^default-src 'self';connect-src 'self';img-src 'self' data: blob: https:\/\/images\.example;/,
    );
    expect(response.headers.get('x-content-type-options')).toBe('nosniff');
  });
});

describe('the database', () => {
  test('an older one is migrated with its data, and a newer one is refused', () => {
    const file = join(temporaryFolder(), 'old.db');
    const old = new Database(file);
    migrate(old, MIGRATIONS.slice(0, 1));
    old.exec(
      "INSERT INTO users VALUES ('1', 'Zoé', 'zoé', 'z@a.example', 'z@a.example', 'hash', 1, NULL, 0, 1, 0)",
    );
    old.close();
    const store = new Store(file);
    expect([store.db.version, store.users.byName('ZOÉ')?._id]).toEqual([MIGRATIONS.length, '1']);
    store.db.exec('PRAGMA user_version = 999');
    store.close();
    expect(() => new Store(file)).toThrow('the database is version 999');
  });

  test.skipIf(process.platform === 'win32')('a new one is readable by its owner alone', () => {
    const file = join(temporaryFolder(), 'new.db');
    const store = new Store(file);
    expect([file, `${file}-wal`].map((path) => statSync(path).mode & 0o777)).toEqual([
      0o600, 0o600,
    ]);
    store.close();
  });

  test('a value that would abort the driver is an ordinary error', () => {
    const { db } = new Store(':memory:');
    expect(() => db.all(sql.selectFrom('users').selectAll().where('admin', '=', true))).toThrow(
      'cannot store true',
    );
  });
});
