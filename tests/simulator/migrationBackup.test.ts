import { copyFileSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { DatabaseSync } from '@photostructure/sqlite';
import { expect, onTestFinished, test } from 'vitest';
import { MIGRATIONS } from '../../simulator/store/migrations';
import { Store } from '../../simulator/store/store';
import { expectOneLineError, tablee } from '../support/cli';
import { temporaryFolder, testSimulator } from '../support/simulator';

/** Its version, its schema and every row. */
function contentOf(file: string) {
  const db = new DatabaseSync(file);
  const all = (query: string) => db.prepare(query).all();
  const schema = all('SELECT type, name, sql FROM sqlite_schema ORDER BY name');
  const rows = schema.flatMap(({ type, name }) =>
    type === 'table' ? all(`SELECT * FROM ${name}`).map((row) => JSON.stringify([name, row])) : [],
  );
  const content = { version: all('PRAGMA user_version')[0].user_version, schema, rows };
  db.close();
  return content;
}

function releasedData() {
  const dataDir = temporaryFolder();
  const file = join(dataDir, 'hosted.db');
  writeFileSync(file, gunzipSync(readFileSync('fixtures/releases/14bd5da/hosted.db.gz')));
  const before = contentOf(file);
  const backups = join(dataDir, 'backups');
  return { dataDir, file, before, backups, backup: join(backups, `hosted-v${before.version}.db`) };
}

function open(file: string) {
  const store = new Store(file);
  store.close();
  return store.migrated;
}

test('a released database is copied whole before it is migrated, and the log says where', async () => {
  const { dataDir, file, before, backup, backups } = releasedData();
  const lines = [];
  const logTo = { write: (line) => lines.push(JSON.parse(line)) };
  await (await testSimulator({ dataDir, hosted: true, logLevel: 'warn' }, { logTo })).close();
  expect(lines).toMatchObject([
    { msg: 'database migrated', from: before.version, to: MIGRATIONS.length, backup },
  ]);
  expect(contentOf(backup)).toEqual(before);
  expect(statSync(backup).mode & 0o777).toBe(0o600);
  expect(open(file)).toBeUndefined();
  expect(readdirSync(backups)).toHaveLength(1);
});

test('the copy holds what is still in the write-ahead log', () => {
  const { file, backup } = releasedData();
  const writer = new DatabaseSync(file);
  onTestFinished(() => writer.close());
  writer.exec(`PRAGMA journal_mode = WAL; UPDATE users SET email = 'late' WHERE rowid = 1`);
  expect(statSync(`${file}-wal`).size).toBeGreaterThan(0);
  open(file);
  expect(contentOf(backup).rows.join()).toContain('"email":"late"');
});

test('going back and upgrading again keeps the first backup', () => {
  const { file, before, backup } = releasedData();
  open(file);
  for (const suffix of ['', '-wal', '-shm']) rmSync(file + suffix, { force: true });
  copyFileSync(backup, file);
  expect(contentOf(file)).toEqual(before);
  writeFileSync(backup, 'the first');
  const second = open(file).backup;
  expect(second).toBe(backup.replace(/\.db$/, '-2.db'));
  expect([readFileSync(backup, 'utf8'), contentOf(second)]).toEqual(['the first', before]);
});

test('a new database has nothing to back up', () => {
  const dataDir = temporaryFolder();
  open(join(dataDir, 'hosted.db'));
  expect(readdirSync(dataDir)).not.toContain('backups');
});

test('without a backup, nothing is migrated', { tags: 'full' }, () => {
  const { dataDir, file, before, backup, backups } = releasedData();
  const flags = ['--hosted', '--data-dir', dataDir];
  writeFileSync(backups, 'a file in the folder’s place');
  expectOneLineError(['serve', '--port', '0', ...flags], `its backup ${backup} cannot be written`);
  expect(contentOf(file)).toEqual(before);
  rmSync(backups);
  expect(tablee(['user', 'reset', 'Alpha', ...flags])).toMatchObject({
    status: 0,
    stderr: `The database was migrated, after a backup to ${backup}\n`,
  });
});

test('after a clean stop, the database’s own file holds everything', async () => {
  const { dataDir, file, backup } = releasedData();
  await (await testSimulator({ dataDir, hosted: true })).close();
  copyFileSync(file, backup);
  expect(contentOf(backup).version).toBe(MIGRATIONS.length);
});
