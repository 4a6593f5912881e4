import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseRecording, readRecording } from '../../simulator/recordings/files';
import { storeTable } from '../../simulator/tables/opening';
import { statesOf } from '../../src/protocol/recording';
import { testSimulator } from '../support/simulator';
import { WRITTEN_SCENE } from '../support/tables';

const recording = readRecording('fixtures/recordings/megawatt-4p-1.json.gz');
const recordedMoves = recording.steps
  .filter(({ sent }) => sent?.viewer === 0)
  .map(({ sent }) => sent.action);

async function joinReplay(source = recording) {
  const simulator = await testSimulator();
  const client = await simulator.connect('joueur3');
  await client.join(simulator.host.openReplay(source));
  await client.until(() => client.actions.length);
  return { simulator, client };
}

test('a replay gives its seat to the joiner, waits at each decision, and is not scored', async () => {
  const { simulator, client } = await joinReplay();
  expect(client.state.networkPlayers[0]).toMatchObject({
    userId: client.user._id,
    username: 'joueur3',
  });
  const moves = recordedMoves.values();
  await client.playWith(() => ({ ...moves.next().value, userId: client.user._id }));
  expect(moves.next().done).toBe(true);
  expect(JSON.stringify(client.frames)).not.toMatch(/seat-1|autre coup/);
  expect(client.state.results.map(({ score }) => score)).toEqual(
    statesOf(recording, 0)
      .at(-1)
      .results.map(({ score }) => score),
  );
  expect(simulator.store.results.ofUser(client.user._id, 10)).toEqual([]);
});

test('another offered move goes on, and the journal says so; a move not offered is refused', async () => {
  const { client } = await joinReplay();
  expect(await client.send('action', { class: 'ActionCheat' })).toMatchObject({
    code: 'NotOffered',
  });
  const other = client.actions.find((offer) => offer.offerId !== recordedMoves[0].offerId);
  expect(await client.send('action', other)).toEqual({ ok: true });
  expect(JSON.stringify(client.state.log)).toContain('Vous avez choisi un autre coup');
});

test('a restart resumes a replay where it stood', async () => {
  const { simulator, client } = await joinReplay();
  await client.playWith(() => client.actions[0], 2);
  await client.until(() => client.actions.length);
  await simulator.close();
  const again = (await testSimulator({ dataDir: simulator.settings.dataDir })).connectAs(
    client.user,
  );
  expect(await again.until(() => again.state)).toEqual(client.state);
});

test('a preview that was stored unstarted seats its host alone, where they choose', async () => {
  const simulator = await testSimulator();
  const [client, other] = await Promise.all(['joueur2', 'joueur3'].map(simulator.connect));
  const host = { userId: client.user._id, username: 'joueur2' };
  const details = { gamekey: 'throughTheAges', seats: 4, host, seed: '', members: [] };
  const { id } = storeTable(simulator.store, details, Date.now(), readRecording(WRITTEN_SCENE));
  const chosen = { position: 2, color: { r: 0, g: 255, b: 0 } };
  await client.join(id, chosen);
  expect(await other.join(id)).toMatchObject({ code: 'TableFull' });
  await client.send('start');
  await client.until(() => client.actions.length);
  const players = client.state.networkPlayers;
  expect(players.find(({ userId }) => userId === host.userId)).toMatchObject(chosen);
  for (const field of ['username', 'position', 'color'])
    expect(new Set(players.map((player) => JSON.stringify(player[field]))).size).toBe(4);
});

test('a moment stays put', async () => {
  const { client } = await joinReplay(readRecording('fixtures/moments/megawatt/raise.json'));
  expect(await client.send('action', client.actions[0])).toMatchObject({ code: 'RecordingEnded' });
  expect(client.state.board.auction.plant).toBe(23);
});

test.each([
  [{ version: '1' }, 'version is not valid'],
  [{ gamekey: 'Megawatt' }, /gamekey is "Megawatt", not one of .*megawatt/],
  [{ state: { actions: {} } }, 'state.state is missing'],
])('a moment edited to %j is refused by its field', (edit, reason) => {
  const moment = JSON.parse(readFileSync('fixtures/moments/megawatt/raise.json', 'utf8'));
  expect(() => parseRecording(Buffer.from(JSON.stringify({ ...moment, ...edit })))).toThrow(reason);
});

test('a recording’s damaged state is refused by its step and field', () => {
  const steps = [recording.steps[0], { received: [{ state: 0 }] }];
  expect(() => parseRecording(Buffer.from(JSON.stringify({ ...recording, steps })))).toThrow(
    'step 1 is not a game state (state is missing)',
  );
});
