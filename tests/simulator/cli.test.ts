import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { megawatt } from '../../simulator/games/megawatt/rules';
import { readRecording } from '../../simulator/recordings/files';
import { Store } from '../../simulator/store/store';
import { call, signIn } from '../support/client';
import { BUILT_CLI, CLEAN_ENV, spawnSimulator } from '../support/process';
import { temporaryFolder, testSimulator } from '../support/simulator';

const tablee = (args: string[], input?: string) =>
  spawnSync(process.execPath, [BUILT_CLI, ...args], { env: CLEAN_ENV, encoding: 'utf8', input });

function expectOneLineError(args: string[], cause: string) {
  const { status, stderr } = tablee(args);
  expect({ status, lines: stderr.trimEnd().split('\n') }).toEqual({
    status: 1,
    lines: [expect.stringContaining(cause)],
  });
}

test('a seed always records the same game, and moments are cut from it by name', () => {
  const folder = temporaryFolder();
  const files = ['a', 'b'].map((name) => join(folder, `${name}.json.gz`));
  for (const file of files)
    tablee(['record', 'megawatt', '--seats', '2', '--seed', 'x', '--out', file]);
  expect(readRecording(files[0])).toEqual(readRecording(files[1]));
  tablee(['cut', files[0], 'fuel=BUY_RESOURCES#2', '--out', folder]);
  expect(JSON.parse(readFileSync(join(folder, 'fuel.json'), 'utf8'))).toMatchObject({
    version: 1,
    source: { recording: 'a.json.gz' },
    state: { state: 'BUY_RESOURCES' },
  });
  expectOneLineError(['cut', files[0], 'x=DRAFT'], 'no state that matches DRAFT');
  expectOneLineError(
    ['record', 'megawatt', '--seats', '9'],
    '--seats must be a whole number from 2 to 4',
  );
});

test.each([
  [
    'truncated',
    readFileSync('fixtures/recordings/megawatt-4p-1.json.gz').subarray(0, 900),
    'its compression is damaged',
  ],
  ['not JSON', gzipSync('bonjour\nà tous'), 'it is not JSON'],
  ['from the future', '{"format": "tablee-recording", "version": 2}', 'it is version 2'],
])('a recording that is %s gives one line', (_name, content, cause) => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'broken.gz'), content);
  expectOneLineError(
    ['serve', '--data-dir', folder, '--replay', join(folder, 'broken.gz')],
    `broken.gz: ${cause}`,
  );
});

test('a port in use gives one line', async () => {
  const { port } = new URL((await testSimulator()).url);
  expectOneLineError(
    ['serve', '--port', port, '--data-dir', temporaryFolder()],
    `port ${port} is already in use`,
  );
});

test('a host makes the first admin and resets a password, and the log holds no secret', async () => {
  const flags = ['--hosted', '--data-dir', temporaryFolder()];
  const password = /Password: (\S+)/.exec(
    tablee(['user', 'add', 'chef', 'chef@tablee.example', '--admin', ...flags]).stdout,
  )[1];
  tablee(
    ['user', 'add', 'second', 'second@tablee.example', '--password-stdin', ...flags],
    'tapé\r\n',
  );
  expectOneLineError(
    ['user', 'add', 'CHEF', 'autre@tablee.example', ...flags],
    'Username already taken',
  );
  const simulator = await spawnSimulator(flags);
  onTestFinished(() => simulator.stop());
  const admin = await signIn(simulator.url, 'chef', password);
  expect([admin.admin, (await signIn(simulator.url, 'second', 'tapé')).admin]).toEqual([
    true,
    false,
  ]);

  await call(simulator.url, 'POST', '/userinfo/resetPassword', { body: admin });
  const link = new URL(/http\S+/.exec(tablee(['user', 'reset', 'chef', ...flags]).stdout)[0])
    .searchParams;
  await call(simulator.url, 'PATCH', `/userinfo/${link.get('userId')}`, {
    body: { password: 'changé', tempPassword: link.get('verifyToken') },
  });
  await signIn(simulator.url, 'chef', 'changé');
  expect(await simulator.stop('SIGTERM')).toBe(0);
  for (const secret of [password, admin.token, 'verifyToken', 'changé'])
    expect(simulator.output()).not.toContain(secret);
});

test('a backup of a running database opens', async () => {
  const simulator = await testSimulator();
  const {
    gameId,
    clients: [player],
  } = await simulator.seatPlayers(['joueur1']);
  await player.playWith(megawatt.bot, 5);
  const args = [
    'backup',
    join(temporaryFolder(), 'copy.db'),
    '--data-dir',
    simulator.settings.dataDir,
  ];
  expect(tablee(args).status).toBe(0);
  expect(new Store(args[1]).matches.load(gameId, megawatt).turns[0].movesMade).toBe(5);
  expectOneLineError(args, 'already exists');
});
