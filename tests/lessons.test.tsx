import { readFileSync } from 'node:fs';
import { renderToStaticMarkup } from 'react-dom/server';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { RULES } from '../simulator/games/registry';
import { recordLesson } from '../simulator/recordings/lesson';
import { skipsAhead } from '../src/catalogue/lesson/script';
import { GAME_LOADERS } from '../src/components/games';
import { loadLesson } from '../src/components/lesson/lessons';
import { PROTOCOLS } from '../src/protocol/games';

/** What a first game cannot be played without. */
const FIRST_MOVES = {
  heliopolis:
    'advance playCard produce buyCards pick construct addBarrack buyRuby pray sacrifice takeFavour replay steal takeGold sellLot',
  megawatt: 'open raise pass fold scrap buyFuel build stopBuilding power',
  sevenWonders: 'chooseFace play stage discard loseCoins',
  terraforming:
    'pickCorporation buyCards draft play pay placeTile activate heat plant project milestone award sell pass',
  throughTheAges:
    'take endTurn build lead grow prepare develop stage discard upgrade bid offerPact revolt playTactic attack',
};

describe.each(Object.keys(RULES))('the guided game of %s', (gamekey) => {
  const scriptOf = async () =>
    (await import(`../src/catalogue/${gamekey}/lesson/script.ts`)).script;

  test('has the learner make each kind of move, where its script says', async () => {
    const { steps } = await scriptOf();
    const { scenes } = await loadLesson(gamekey);
    const { guide } = await (await GAME_LOADERS[gamekey]()).loadGuide();
    const made = scenes.map(
      ({ state, action }) => action && guide.readMove(state.state, action).kind,
    );
    expect(made).toEqual(steps.map(({ makes }) => makes));
    expect(new Set(made.filter(Boolean))).toEqual(new Set(FIRST_MOVES[gamekey].split(' ')));
  });

  test('fits the protocol, and ends with the learner’s win', async () => {
    const { scenes, userId } = await loadLesson(gamekey);
    for (const { state } of scenes) v.assert(PROTOCOLS[gamekey].stateSchema, state);
    const winners = scenes.at(-1).state.results.filter(({ position }) => position === 1);
    expect(winners.map((winner) => winner.userId)).toEqual([userId]);
  });

  test('says one short thing at each step, and has no spare words', async () => {
    const { opening, steps, closing } = await scriptOf();
    for (const language of ['fr', 'en']) {
      const { messages } = await import(
        `../src/catalogue/${gamekey}/lesson/messages/${language}.ts`
      );
      expect(Object.keys(messages)).toEqual([opening, ...steps.map(({ id }) => id), closing]);
      const t = await (await loadLesson(gamekey)).catalogue.in(language);
      const long = steps.filter(
        ({ id }) => renderToStaticMarkup(t.rich(id)).replace(/<.*?>/g, '').length > 150,
      );
      expect(long).toEqual([]);
    }
  });

  test('is what its script records', { tags: 'full' }, async () => {
    const frozen = JSON.parse(
      readFileSync(`src/catalogue/${gamekey}/lesson/recording.json`, 'utf8'),
    );
    const recorded = recordLesson(RULES[gamekey], await scriptOf());
    const movesOf = ({ steps }) => steps.map(({ sent }) => sent?.action);
    expect(movesOf(recorded)).toEqual(movesOf(frozen));
  });
});

test('a step says that it skips ahead only when moves of the learner were left out', () => {
  const steps = [
    { decision: 1 },
    { decision: 1, makes: 'pass' },
    { decision: 2 },
    { decision: 3, makes: 'pass' },
    { decision: 9, makes: 'pass' },
  ];
  expect(steps.map((_step, index) => skipsAhead({ steps }, index))).toEqual([
    false,
    false,
    false,
    true,
    true,
  ]);
});
