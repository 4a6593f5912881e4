// Run at a released commit, after `npm run build`. Writes fixtures/releases/<commit>.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { RULES } from '../../simulator/games/registry';
import { readSettings } from '../../simulator/settings';
import { startSimulator } from '../../simulator/simulator';
import { call, createTable, signIn, TestClient } from '../support/client';
import { BUILT_CLI, spawnSimulator } from '../support/process';
import { answersOf, HUNT_GUEST, PASSWORD, PEOPLE, STILL } from './answers';
import { commandNames, exportedNames, serverNames } from './surface';

const REMOVED = 'Oméga';

const commit = execFileSync('git', ['rev-parse', '--short=7', 'HEAD'], { encoding: 'utf8' }).trim();
const folder = join('fixtures/releases', commit);
const dataDir = mkdtempSync(join(tmpdir(), 'tablee-'));
const database = ['--hosted', '--data-dir', dataDir];
const serve = (env = {}) => spawnSimulator([...database, '--hunt', 'fixtures/hunt'], { env });
const tablee = (...words: string[]) =>
  execFileSync(process.execPath, [BUILT_CLI, ...words, ...database], { input: PASSWORD });

async function playGames(url: string) {
  const tables = {};
  const clients: TestClient[] = [];

  async function open(name: string, gamekey: string, people: string[], table = {}) {
    const users = await Promise.all(people.map((person) => signIn(url, person, PASSWORD)));
    const seated = users.map((user) => new TestClient(url, user, { query: { table: 'none' } }));
    const gameId = await createTable(url, users[0].token, { gamekey, seats: 3, ...table });
    for (const client of seated) await client.join(gameId);
    tables[name] = { gamekey, gameId, player: people[0], isFinished: name.startsWith('finished') };
    clients.push(...seated);
    return seated;
  }
  async function start(...table: Parameters<typeof open>) {
    const seated = await open(...table);
    await seated[0].send('start');
    return seated;
  }

  for (const [gamekey, { bot }] of Object.entries(RULES)) {
    const seated = await start(`finished ${gamekey}`, gamekey, ['Alpha', 'Bêta']);
    await Promise.all(seated.map((client) => client.playWith(bot)));
  }
  const { terraforming, sevenWonders } = RULES;
  const [stayer, leaver] = await start('finished with a leaver', 'terraforming', ['Gamma', 'Bêta']);
  await leaver.send('leave');
  await stayer.playWith(terraforming.bot);
  const pair = await start('finished with a removed account', 'sevenWonders', ['Delta', REMOVED]);
  await Promise.all(pair.map((client) => client.playWith(sevenWonders.bot)));

  // Far enough for a second snapshot, but in 7 Wonders, which would be over by then.
  for (const [index, [gamekey, { bot }]] of Object.entries(RULES).entries()) {
    const [client] = await start(`running ${gamekey}`, gamekey, [PEOPLE[index]]);
    await client.playWith(bot, gamekey === 'sevenWonders' ? 15 : 40);
    await client.until(() => client.actions.length > 0);
  }
  await open('open', 'megawatt', ['Epsilon', 'Zêta']);
  await open('open for a television', 'heliopolis', ['Êta'], { monitor: true });
  for (const client of clients) client.close();
  return tables;
}

async function playHunt(url: string) {
  const { level1, level2 } = JSON.parse(readFileSync('fixtures/hunt/hunt.json', 'utf8'));
  const post = (path: string, body = {}) =>
    fetch(`${url}/api/anniv2025/${path}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ ...HUNT_GUEST, ...body }),
    });
  await call(url, 'POST', '/anniv2025/login', { body: HUNT_GUEST });
  await post('taquin');
  for (const { answers } of [...level1.riddles, ...level2.riddles])
    await post('input', { inputValue: answers[0] });
}

for (const [index, name] of [...PEOPLE, REMOVED].entries())
  tablee('user', 'add', name, `${index}@tablee.example`, '--play', '--password-stdin');
const playing = await serve();
const tables = await playGames(playing.url);
await playHunt(playing.url);
await playing.stop();
tablee('user', 'remove', REMOVED, '--yes');
tablee('backup', join(dataDir, 'copy.db'));

const still = await serve(STILL);
const answers = await answersOf(still.url, tables);
await still.stop();

const demo = await startSimulator(readSettings({ port: '0', dataDir }, {}));
const names = { exports: exportedNames(), commands: commandNames(), server: serverNames(demo) };
await demo.close();

mkdirSync(folder, { recursive: true });
writeFileSync(join(folder, 'hosted.db.gz'), gzipSync(readFileSync(join(dataDir, 'copy.db'))));
writeFileSync(join(folder, 'answers.json.gz'), gzipSync(JSON.stringify({ tables, answers })));
writeFileSync(join(folder, 'names.json'), `${JSON.stringify(names, null, 2)}\n`);
copyFileSync('fixtures/hunt/hunt.json', join(folder, 'hunt.json'));
rmSync(dataDir, { recursive: true });
console.log(`Wrote ${folder}`);
