import { expect, test } from 'vitest';
import { megawatt } from '../../simulator/games/megawatt/rules';
import { statesOf } from '../../src/protocol/recording';
import { createTable } from '../support/client';
import { testSimulator } from '../support/simulator';
import { secondConnection } from '../support/storage';
import { movesStored } from '../support/tables';

/** Plays a game past its second snapshot, damages the database, and starts the server on it. */
async function afterDamage(script: string, moves = 50) {
  const first = await testSimulator();
  const { gameId, clients } = await first.seatPlayers(['joueur1'], { seats: 3 });
  const [{ user }] = clients;
  await clients[0].playWith(megawatt.bot, moves);
  await clients[0].until(() => clients[0].actions.length || clients[0].state.results);
  const played = movesStored(first, gameId);
  expect(played).toBeGreaterThan(115);
  await first.close();
  const other = secondConnection(first);
  other.exec(script);
  const simulator = await testSimulator({ dataDir: first.settings.dataDir, botDelayMs: '60000' });
  const player = simulator.connectAs(user, { query: { table: gameId } });
  const history = async () =>
    (await simulator.call('GET', `/connectedPlayers/${user._id}`, user)).body;
  return { simulator, other, gameId, user, player, played, history, before: clients[0].state };
}

test.each([
  ['moves that were never stored', 'DELETE FROM moves WHERE number BETWEEN 105 AND 110', 104],
  [
    'a patch that is cut short',
    'UPDATE moves SET patch = substr(patch, 1, 9) WHERE number = 108',
    107,
  ],
  [
    'a patch that does not fit',
    `UPDATE moves SET patch = '{"turns":[0,99,{}]}' WHERE number = 108`,
    107,
  ],
  [
    'a damaged snapshot, and a gap before it',
    "UPDATE snapshots SET match = '{' WHERE moves = 100; DELETE FROM moves WHERE number = 61",
    60,
  ],
])('a game with %s goes on from its last whole move, and says so', async (_name, script, whole) => {
  const { simulator, other, gameId, user, player } = await afterDamage(script);
  await player.until(() => player.state);
  expect(movesStored(simulator, gameId)).toBe(whole);
  expect(player.state.log.at(-1)).toMatchObject({
    parts: [expect.stringContaining('illisibles'), 'son dernier coup intact'],
    targets: expect.arrayContaining([user._id]),
  });
  expect(
    JSON.parse(other.rows('SELECT rows FROM set_aside')[0].rows).moves.at(-1).number,
  ).toBeGreaterThan(115);
  expect(simulator.errors).toHaveLength(1);
  await simulator.close();

  const later = await testSimulator({ dataDir: simulator.settings.dataDir });
  await later.connectAs(user).playWith(megawatt.bot);
  expect(later.errors).toEqual([]);
});

test('a damaged snapshot alone loses nothing', async () => {
  const { player, before } = await afterDamage(
    "UPDATE snapshots SET match = 'null' WHERE moves = 100",
  );
  expect(await player.until(() => player.state)).toEqual(before);
});

test.each([
  ['no snapshot that can be read', "UPDATE snapshots SET match = '{}'"],
  ['no snapshot', 'DELETE FROM snapshots'],
  ['a version from the future', 'UPDATE snapshots SET version = 99'],
  ['a damaged row', "UPDATE tables SET details = '{\"seats'"],
])('a game with %s says so, frees its players, and keeps its moves', async (_name, script) => {
  const { simulator, other, gameId, user, player, played, history } = await afterDamage(script);
  expect(await player.join(gameId)).toMatchObject({ code: 'TableUnreadable' });
  expect(await history()).toMatchObject({ currentgame: null, lostGame: { gameId } });
  const next = await createTable(simulator.url, user.token, {});

  const lobby = simulator.connectAs(user, { query: { table: 'none' } });
  expect(await lobby.until(() => lobby.last('games'))).toEqual({ megawatt: [next] });
  expect(await lobby.send('leave', { gameId })).toEqual({ ok: true });
  expect(await history()).not.toHaveProperty('lostGame');
  expect(other.rows('SELECT 1 FROM moves')).toHaveLength(played);
});

test('a finished game with a gap keeps its result, and is shown again without the gap', async () => {
  const { simulator, gameId, user, played, before } = await afterDamage(
    'DELETE FROM moves WHERE number BETWEEN 50 AND 59',
    Infinity,
  );
  const states = statesOf(
    (await simulator.call('GET', `/replays/megawatt/${gameId}/seat`, user)).body,
    0,
  );
  expect(states).toHaveLength(played + 1 - 50);
  expect(states.at(-1)).toEqual(before);
});
