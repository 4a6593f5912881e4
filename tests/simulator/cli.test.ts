import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { megawatt } from '../../simulator/games/megawatt/rules';
import { terraforming } from '../../simulator/games/terraforming/rules';
import { readRecording } from '../../simulator/recordings/files';
import { Store } from '../../simulator/store/store';
import { REMOVED_NAME } from '../../src/catalogue/common/names';
import { statesOf } from '../../src/protocol/recording';
import { expectOneLineError, tablee } from '../support/cli';
import { call, createTable, signIn, TestClient } from '../support/client';
import { spawnSimulator } from '../support/process';
import { temporaryFolder, testSimulator } from '../support/simulator';

test(
  'a seed always records the same game, and moments are cut from it by name',
  { tags: 'full' },
  () => {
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
    for (const command of [
      ['cut', files[0], 'again=AUCTION', '--out', folder],
      ['record', 'megawatt', '--seats', '2', '--out', join(folder, 'again.json.gz')],
    ]) {
      expect(tablee(command).stdout).not.toContain('replacing');
      expect(tablee(command).stdout).toContain('replacing the file that was there');
    }
    expectOneLineError(['cut', files[0], 'x=DRAFT'], 'no state that matches DRAFT');
    expectOneLineError(
      ['record', 'megawatt', '--seats', '9'],
      '--seats must be a whole number from 2 to 4',
    );
  },
);

test('a game is recorded with the options given', { tags: 'full' }, () => {
  const file = join(temporaryFolder(), 'hellas.json.gz');
  const options = ['--option', 'map=hellas', '--option', 'venus=false'];
  tablee(['record', 'terraforming', '--seats', '1', ...options, '--out', file]);
  expect(statesOf(readRecording(file), 0).at(-1)).toMatchObject({
    board: { map: 'hellas', withoutVenus: true },
    table: { options: { map: 'hellas', venus: false, prelude: true } },
  });
  for (const [flag, cause] of [
    ['map', '--option takes name=value'],
    ['map=moon', 'is one of: tharsis, hellas, elysium'],
    ['moon=true', 'There is no option "moon"'],
  ])
    expectOneLineError(['record', 'terraforming', '--option', flag, '--out', file], cause);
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

test('a mistyped command gives one line', () => {
  expectOneLineError(['backpu', 'copy.db'], '"backpu" is neither a command nor a flag');
});

test('Ctrl+C stops the recorder cleanly', async () => {
  const { url } = await testSimulator();
  const recorder = await spawnSimulator(['--server', url, '--port', '0'], { command: 'record' });
  expect(await recorder.stop('SIGINT'), recorder.output()).toBe(0);
});

test(
  'a host makes the first admin and resets a password, and the log holds no secret',
  { tags: 'full' },
  async () => {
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
  },
);

test('a reset link opens where players reach the server', async () => {
  const dataDir = temporaryFolder();
  const flags = ['--hosted', '--data-dir', dataDir];
  const reset = (...more) => tablee(['user', 'reset', 'zoe', ...flags, ...more]).stdout;
  tablee(['user', 'add', 'zoe', 'zoe@tablee.example', ...flags]);
  expect(reset()).toMatch(/only opens on this computer.*--public-url/);
  await testSimulator({ dataDir, publicUrl: 'https://jeux.example' });
  expect(reset()).toMatch(/\nhttps:\/\/jeux\.example\/changePassword\?\S+\n$/);
  expect(reset('--public-url', 'http://192.0.2.1:81')).toContain('\nhttp://192.0.2.1:81/change');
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

test('account commands name their database, and only `add` creates one', () => {
  const folder = temporaryFolder();
  const flags = ['--data-dir', folder];
  for (const command of ['reset', 'remove'])
    expectOneLineError(['user', command, 'zoe', ...flags], 'there is no database');
  expect(readdirSync(folder)).toEqual([]);
  expect(tablee(['user', 'add', 'zoe', 'zoe@tablee.example', ...flags]).stdout).toContain(
    `${join(folder, 'demo.db')} (demo mode; --hosted`,
  );
  expectOneLineError(['user', 'remove', 'zoé', '--yes', ...flags], 'no account named zoé');
});

test(
  'a removed account is erased, and the others keep their games and their ladder',
  { tags: 'full' },
  async () => {
    const folder = temporaryFolder();
    const flags = ['--hosted', '--data-dir', folder];
    const names = ['partante', 'restant'];
    for (const name of names)
      tablee(
        ['user', 'add', name, `${name}@tablee.example`, '--play', '--password-stdin', ...flags],
        'x',
      );
    let server = await spawnSimulator(flags);
    onTestFinished(() => server.stop());
    const [gone, kept] = await Promise.all(names.map((name) => signIn(server.url, name, 'x')));
    const read = async (path) => (await call(server.url, 'GET', path, kept)).body;
    function connect(user) {
      const client = new TestClient(server.url, user);
      onTestFinished(() => client.close());
      return client;
    }
    async function startGame() {
      const gameId = await createTable(server.url, gone.token, { gamekey: 'terraforming' });
      const clients = [gone, kept].map(connect);
      for (const client of clients) await client.join(gameId);
      await clients[0].send('start');
      return { gameId, clients };
    }
    const finished = await startGame();
    await Promise.all(finished.clients.map((client) => client.playWith(terraforming.bot)));
    await startGame();
    await createTable(server.url, gone.token, { monitor: true });
    const { results: ladder } = await read('/ladder/terraformingMars');
    expect(ladder).toHaveLength(2);

    const remove = ['user', 'remove', 'Partante', ...flags];
    expectOneLineError(remove, 'add --yes to remove partante');
    expectOneLineError([...remove, '--yes'], 'stop the server first');
    await server.stop();
    expect(tablee([...remove, '--yes'])).toMatchObject({ status: 0, stderr: '' });
    const bytes = readdirSync(folder)
      .map((name) => readFileSync(join(folder, name), 'latin1'))
      .join();
    expect(bytes).not.toContain(gone.username);
    expect(bytes.match(/\$argon2/g)).toHaveLength(1);

    server = await spawnSimulator(flags);
    expect((await call(server.url, 'GET', '/userinfo/me', gone)).status).toBe(401);
    await expect(signIn(server.url, 'partante', 'x')).rejects.toThrow('InvalidCredentials');
    const scores = await read(`/scores/terraforming/${finished.gameId}`);
    expect(scores.map(({ username }) => username).sort()).toEqual([REMOVED_NAME, 'restant']);
    expect(
      (await read(`/replays/terraforming/${finished.gameId}/seat`)).steps.length,
    ).toBeGreaterThan(50);

    const player = connect(kept);
    await player.playWith(terraforming.bot);
    expect(player.last('games').megawatt ?? []).toEqual([]);
    expect((await read(`/connectedPlayers/${kept._id}`)).games).toHaveLength(2);
    expect((await read('/ladder/terraformingMars')).results).toEqual(
      ladder.filter(({ _id }) => _id === kept._id),
    );
    const statistics = await read('/terraforming/stats');
    expect(statistics.nbGames).toBe(2);
    expect(JSON.stringify(statistics)).not.toContain('partante');
    expect(server.output()).not.toContain('Error');
  },
);
