import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { createServer } from '../../simulator/server';
import { startSimulator } from '../../simulator/testing/simulator';
import { rules as tricks } from '../../template/src/rules';
import { call, signIn, TestClient } from '../support/client';
import { temporaryFolder } from '../support/simulator';
import { rulesWith } from './support';

const MOMENT = 'fixtures/moments/megawatt/raise.json';

async function started(options = {}) {
  const simulator = await startSimulator(options);
  onTestFinished(simulator.stop);
  return simulator;
}

async function seated(simulator, wanted, count = 1) {
  const table = await simulator.openTable(wanted);
  const players = [];
  while (players.length < count) players.push(await table.sit());
  await table.start();
  return Object.assign(players, { table });
}

test('a seed deals the same hands again, each to its own player', async () => {
  const simulator = await started({ games: [tricks] });
  const hands = async (seed) =>
    (await seated(simulator, { gamekey: 'my-game', seed }, 2)).map(({ state }) => state.hand);
  const [first, again, other] = [await hands('a'), await hands('a'), await hands('b')];
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
  expect(first[0]).not.toEqual(first[1]);
});

test('a game from outside is rated, can be watched again, and is all that its server offers', async () => {
  const simulator = await started({ games: [tricks, 'megawatt'] });
  const players = await seated(simulator, { gamekey: 'my-game' }, 2);
  const lowest = ({ actions }, userId) => actions[userId].find(({ ok }) => ok !== false);
  const [{ results }] = await Promise.all([
    players[0].playUntil('GAME_OVER', lowest),
    players[1].playUntil(),
  ]);
  expect(results.map(({ rating }) => rating.before === rating.after)).toContain(false);

  const { token, userId, username } = players[0];
  const get = (path) => call(simulator.url, 'GET', path, { token });
  expect((await get('/ladder/my-game')).body.results).toHaveLength(2);
  expect((await get(`/replays/my-game/${players.table.gameId}/public`)).body.gamekey).toBe(
    'my-game',
  );
  expect((await get('/ladder/heliopolis')).status).toBe(404);
  const refused = await call(simulator.url, 'POST', '/tables', {
    token,
    body: { gamekey: 'heliopolis', seats: 2 },
  });
  expect(refused.body.code).toBe('UnknownGame');
  const lobby = new TestClient(simulator.url, { _id: userId, username, token });
  onTestFinished(() => lobby.close());
  expect((await lobby.until(() => lobby.last('tables'))).gamekeys).toEqual(['my-game', 'megawatt']);
});

test('it has hints and undo', async () => {
  const simulator = await started({ games: [tricks] });
  const [first] = await seated(simulator, { gamekey: 'my-game', private: true }, 2);
  const { action } = await first.send('hint');
  expect(first.offers).toContainEqual(action);
  await first.play(({ offerId }) => offerId === action.offerId);
  expect(first.state.hand).toHaveLength(6);
  expect(await first.send('undo')).toEqual({ ok: true });
  await first.waitFor(({ hand }) => hand.length === 7);
});

test('a player of one of Tablée’s games plays on to a phase, or is told what they have instead', async () => {
  const [player] = await seated(await started(), { gamekey: 'megawatt' });
  expect((await player.playUntil('BUY_HOUSE')).state).toBe('BUY_HOUSE');
  await expect(player.play('Fly')).rejects.toThrow(/joueur1 is not offered Fly, only \[/);
});

test('a wait that cannot end says what it was for', async () => {
  const [player] = await seated(await started({ games: [tricks] }), { gamekey: 'my-game' });
  const wait = player.waitForPhase('AUCTION');
  player.disconnect();
  await expect(wait).rejects.toThrow('joueur1 waited for the phase AUCTION, and is in PLAY');
});

test('a moment opens from its file or its JSON, and a recording replays', async () => {
  const simulator = await started();
  const moment = JSON.parse(readFileSync(MOMENT, 'utf8'));
  for (const given of [MOMENT, moment]) {
    const [player] = await seated(simulator, { moment: given });
    expect(player.state.state).toBe('AUCTION');
    expect(player.offers).toHaveLength(moment.state.actions[moment.viewer.userId].length);
  }
  const [player] = await seated(simulator, {
    moment: `fixtures/recordings/${moment.source.recording}`,
  });
  expect((await player.playUntil('BUY_HOUSE')).state).toBe('BUY_HOUSE');
});

test('an injected refusal stops one action, which is not played', async () => {
  const simulator = await started({ games: [tricks] });
  const [player] = await seated(simulator, { gamekey: 'my-game' }, 2);
  simulator.refuseNextAction('Not now');
  expect(await player.play()).toEqual({ ok: false, code: 'Refused', message: 'Not now' });
  expect(await player.play()).toEqual({ ok: true });
  expect(player.state.hand).toHaveLength(6);
});

test('latency holds a message, so that one sent later without it is played first', async () => {
  const simulator = await started({ games: [tricks] });
  const [slow, quick] = await seated(simulator, { gamekey: 'my-game' }, 2);
  simulator.setLatency(3_600_000);
  void slow.play().catch(() => undefined);
  // Two round trips of the same server, after which the message has reached it.
  for (const path of ['/health', '/health']) await call(simulator.url, 'GET', path);
  simulator.setLatency(0);
  expect(await quick.send('action', { class: 'Play' })).toMatchObject({ code: 'NotYourTurn' });
});

test('rules that throw fail the wait and the stop, with their cause', async () => {
  const play = () => {
    throw new Error('no such card');
  };
  const simulator = await startSimulator({ games: [rulesWith({ play })] });
  const [player] = await seated(simulator, { gamekey: 'draw' });
  await player.play();
  await expect(player.waitForPhase('GAME_OVER')).rejects.toThrow('its rules failed');
  await expect(simulator.stop()).rejects.toThrow('no such card');
});

test('a server serves its own app, and will not start without the rules of an unfinished table', async () => {
  const [dataDir, app] = [temporaryFolder(), temporaryFolder()];
  const settings = { dataDir, port: 0, app };
  await expect(createServer(settings)).rejects.toThrow('has no index.html: build the app first');
  writeFileSync(join(app, 'index.html'), '<p>Mine</p>');
  writeFileSync(join(dataDir, 'config.json'), '{ "studio": { "name": "Mine" } }');
  const first = await createServer({ ...settings, games: [tricks] });
  expect(await (await fetch(`${first.url}/board-games`)).text()).toBe('<p>Mine</p>');
  expect((await fetch(`${first.url}/notifications.js`)).status).toBe(200);
  expect((await (await fetch(`${first.url}/manifest.webmanifest`)).json()).name).toBe('Mine');
  const { token } = await signIn(first.url, 'joueur1');
  const { body } = await call(first.url, 'POST', '/tables', {
    token,
    body: { gamekey: 'my-game', seats: 2, start: true },
  });
  await first.close();

  await expect(createServer(settings)).rejects.toThrow(
    'has unfinished tables of my-game, which this server lacks',
  );
  const second = await createServer({ ...settings, games: [tricks] });
  onTestFinished(second.close);
  const { tables } = (await call(second.url, 'GET', '/me/tables', { token })).body;
  expect(tables).toMatchObject([{ gameId: body.gameId, myTurn: true }]);
});
