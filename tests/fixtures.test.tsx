import { readdirSync, readFileSync, statSync } from 'node:fs';
import { renderToStaticMarkup } from 'react-dom/server';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { sum } from '../src/catalogue/lists';
import { GameScreen } from '../src/components/frame/GameScreen/GameScreen';
import { GAME_LOADERS } from '../src/components/games';
import { GAME_KEYS } from '../src/protocol/games';
import { momentSchema, statesOf } from '../src/protocol/recording';
import { PROTOCOLS } from '../src/protocol/registry';
import { readRecording } from '../simulator/recordings/files';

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

test('the fixtures weigh under 10 MB', () => {
  expect(sum(filesIn('fixtures').map((file) => statSync(file).size))).toBeLessThan(10_000_000);
});

describe.each(Object.keys(recordings))('%s', (name) => {
  const { gamekey, viewers } = recordings[name];

  // On the server there is no error boundary: a state that cannot be drawn throws.
  test('every state fits the protocol, and is drawn by its own panel', async () => {
    const game = await GAME_LOADERS[gamekey]();
    viewers.forEach(({ userId }, viewer) => {
      statesByViewer[name][viewer].forEach((state, step) => {
        v.assert(PROTOCOLS[gamekey].stateSchema, state);
        const isConsulted = step % STEPS_PER_CONSULT === viewer && state.state !== 'INTRO';
        const views = isConsulted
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
          `step ${step} of ${userId}`,
        ).toBeUndefined();
      });
    });
  }, 600_000);
});

test('each moment is the state of its recording’s step', () => {
  for (const file of filesIn('fixtures/moments')) {
    const { source, viewer, state } = v.parse(momentSchema, JSON.parse(readFileSync(file, 'utf8')));
    const seat = recordings[source.recording].viewers.findIndex(
      ({ userId }) => userId === viewer.userId,
    );
    expect(state, file).toEqual(statesByViewer[source.recording][seat][source.step]);
  }
});

test.each(GAME_KEYS)('every phase of %s is reached in a recording', (gamekey) => {
  const names = Object.keys(recordings).filter((name) => recordings[name].gamekey === gamekey);
  const reached = new Set(
    names.flatMap((name) => statesByViewer[name].flat().map((state) => state.state)),
  );
  expect(PROTOCOLS[gamekey].phases.filter((phase) => !reached.has(phase))).toEqual([]);
});
