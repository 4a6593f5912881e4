import { readdirSync, readFileSync, statSync } from 'node:fs';
import { renderToStaticMarkup } from 'react-dom/server';
import * as v from 'valibot';
import { beforeAll, expect, test } from 'vitest';
import { readRecording } from '../simulator/recordings/files';
import { sum } from '../src/catalogue/lists';
import { loadResults } from '../src/components/frame/GameScreen/FetchedResults';
import { GameScreen } from '../src/components/frame/GameScreen/GameScreen';
import { GAME_LOADERS } from '../src/components/games';
import { kindOf } from '../src/protocol/action';
import { GAME_KEYS, PROTOCOLS } from '../src/protocol/games';
import { momentSchema, PLAYGROUND, statesOf } from '../src/protocol/recording';
import { actionsOf } from '../src/protocol/state';

/** The consult tabs and the board change little from move to move. */
const STEPS_PER_CONSULT = 10;

const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true })
    .map((name) => `${folder}/${name}`)
    .filter((file) => statSync(file).isFile());
const recordings = Object.fromEntries(
  readdirSync('fixtures/recordings').map((name) => [
    name,
    readRecording(`fixtures/recordings/${name}`),
  ]),
);
const statesByViewer = Object.fromEntries(
  Object.entries(recordings).map(([name, recording]) => [
    name,
    recording.viewers.map((_viewer, index) => statesOf(recording, index)),
  ]),
);
const recordingsOf = (gamekey: string) =>
  Object.keys(recordings).filter((name) => recordings[name].gamekey === gamekey);
const scenesOf = (name: string) =>
  recordings[name].viewers.flatMap(({ userId }, viewer) =>
    statesByViewer[name][viewer].map((state, step) => ({ name, viewer, userId, step, state })),
  );

beforeAll(loadResults);

test('the fixtures weigh under 10 MB', () => {
  expect(sum(filesIn('fixtures').map((file) => statSync(file).size))).toBeLessThan(10_000_000);
});

/** On the server there is no error boundary: a state that cannot be drawn throws. */
function expectDrawn(game, gamekey, { name, userId, step, state }, isConsulted: boolean) {
  v.assert(PROTOCOLS[gamekey].stateSchema, state);
  const views =
    isConsulted && state.state !== 'INTRO'
      ? [...game.tabs.map((tab) => tab.View), ...(state.board ? [game.Board] : [])]
      : [];
  const page = renderToStaticMarkup(
    <>
      <GameScreen
        game={{ ...game, openingTab: undefined }}
        state={state}
        userId={userId}
        onAction={() => undefined}
      />
      {views.map((View, index) => (
        <View key={index} state={state} userId={userId} />
      ))}
    </>,
  );
  expect(
    /État inattendu|\bNaN\b|>[^<]*\bundefined\b/.exec(page)?.[0],
    `${name}, step ${step} of ${userId}`,
  ).toBeUndefined();
}

function situationOf({ state, userId }) {
  const kinds = new Set(actionsOf(state, userId).map(kindOf));
  return [state.state, ...[...kinds].sort()].join();
}

test.each(GAME_KEYS)(
  'a state of %s for each phase and set of action kinds fits the protocol, and is drawn',
  async (gamekey) => {
    const game = await GAME_LOADERS[gamekey]();
    const scenes = recordingsOf(gamekey).flatMap(scenesOf);
    // The last of each is kept, which has the most on the table.
    const samples = new Map(scenes.map((scene) => [situationOf(scene), scene]));
    expect(samples.size).toBeGreaterThanOrEqual(PROTOCOLS[gamekey].phases.length);
    for (const scene of samples.values()) expectDrawn(game, gamekey, scene, true);
  },
);

test.for(Object.keys(recordings))(
  'every state of %s fits the protocol, and is drawn by its own panel',
  { tags: 'full', timeout: 600_000 },
  async (name) => {
    const { gamekey } = recordings[name];
    const game = await GAME_LOADERS[gamekey]();
    for (const scene of scenesOf(name))
      expectDrawn(game, gamekey, scene, scene.step % STEPS_PER_CONSULT === scene.viewer);
  },
);

const moments = filesIn('fixtures/moments').map((file) => ({
  file,
  ...v.parse(momentSchema, JSON.parse(readFileSync(file, 'utf8'))),
}));
/** A playground keeps no recording, so its moments are checked by themselves. */
const downloaded = moments.filter(({ source }) => source.recording === PLAYGROUND);

test('each moment is the state of its recording’s step, or a playground’s that is drawn', async () => {
  for (const moment of moments) {
    const { file, gamekey, source, viewer, state } = moment;
    if (downloaded.includes(moment)) {
      const scene = { name: file, userId: viewer.userId, step: source.step, state };
      expectDrawn(await GAME_LOADERS[gamekey](), gamekey, scene, true);
      continue;
    }
    expect(
      Object.keys(recordings),
      `${file} was cut from ${source.recording}: move that file to fixtures/recordings`,
    ).toContain(source.recording);
    const seat = recordings[source.recording].viewers.findIndex(
      ({ userId }) => userId === viewer.userId,
    );
    expect(
      state,
      `${file} is not in ${source.recording}: restore that recording, and give a new one a new name`,
    ).toEqual(statesByViewer[source.recording][seat]?.[source.step]);
  }
});

test.each(GAME_KEYS)('every phase of %s is reached in a recording or a playground', (gamekey) => {
  const scenes = [
    ...recordingsOf(gamekey).flatMap(scenesOf),
    ...downloaded.filter((moment) => moment.gamekey === gamekey),
  ];
  const reached = new Set(scenes.map(({ state }) => state.state));
  expect(
    PROTOCOLS[gamekey].phases.filter((phase) => !reached.has(phase)),
    'see "Adding a panel" in docs/storybook.md',
  ).toEqual([]);
});
