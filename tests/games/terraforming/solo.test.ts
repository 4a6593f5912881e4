import { describe, expect, test } from 'vitest';
import { botMoves, startMatch } from '../../../simulator/engine/match';
import { terraforming } from '../../../simulator/games/terraforming/rules';
import { recordedPlayers } from '../../../simulator/recordings/botGame';
import { range } from '../../../src/catalogue/lists';
import { cellOf, neighboursOf } from '../../../src/catalogue/terraforming/maps';
import {
  action,
  card,
  gameWith,
  journal,
  MAXED,
  me,
  moves,
  offers,
  passAll,
  phase,
  play,
  position,
  resourcesOn,
  scores,
} from './support';

const alone = (seat = {}, table = {}) => position([seat], { solo: true, ...table });
const wonOf = (state) => terraforming.results(state)?.[0].won;

test('starts at 14 TR, with no milestone or award', () => {
  expect(me(gameWith({}, 1)).rating).toBe(14);
  const state = alone();
  expect(offers(state).filter(({ objectives, recompenses }) => objectives ?? recompenses)).toEqual(
    [],
  );
  expect(terraforming.view(state, 0)).toMatchObject({ board: { lastGeneration: 12 } });
  const { objectivesStatus, recompensesStatus } = terraforming.view(state, 0);
  expect([objectivesStatus, recompensesStatus]).toEqual([{}, {}]);
});

test('has no draft', () => {
  const state = passAll(alone());
  expect([phase(state), me(state).drafted.length]).toEqual(['END_DRAFT', 4]);
});

test.each(['tharsis', 'hellas', 'elysium'])(
  '%s gets two neutral cities apart, each by a greenery',
  (map) => {
    const layouts = range(100).map((seed) => {
      const { tiles, parameters } = gameWith({ map }, 1, `seed ${seed}`);
      const cellsWith = (type) => Object.keys(tiles).filter((id) => tiles[id].type === type);
      const [cities, forests] = [cellsWith('CITY'), cellsWith('FOREST')];
      expect([cities.length, forests.length, parameters.oxygen]).toEqual([2, 2, 0]);
      expect(neighboursOf(cities[0])).not.toContain(cities[1]);
      cities.forEach((city, index) => expect(neighboursOf(city)).toContain(forests[index]));
      for (const [id, { owner }] of Object.entries(tiles))
        expect([cellOf(map, id).terrain, owner]).toEqual(['land', undefined]);
      return cities.join();
    });
    expect(new Set(layouts).size).toBeGreaterThan(50);
  },
);

test('neutral tiles score nothing, but a neutral greenery scores for a city beside it', () => {
  const tiles = { G0: { type: 'CITY' }, G1: { type: 'FOREST' }, G2: { type: 'CITY', owner: 0 } };
  expect(scores(alone({}, { tiles }))).toEqual([14 + 1]);
});

test('Tharsis Republic earns from the neutral cities', () => {
  const start = gameWith({ prelude: false }, 1);
  me(start).corporations = ['tharsis-republic'];
  const { production, stock } = me(moves(start, 'CorpoChoiceAction', 'EndDraftAction'));
  expect([production.money, stock.money]).toEqual([2, 40]);
});

describe('the neutral rival', () => {
  test('loses the production that a card cuts', () => {
    const state = moves(alone({ hand: ['energy-tapping'] }), card('energy-tapping'));
    expect([me(state).production.energy, phase(state)]).toEqual([1, 'MAIN']);
    expect(journal(state).at(-1)!.parts.join('')).toBe(
      'retire 1 énergie de production au rival neutre',
    );
    const fish = moves(alone({ hand: ['fish'] }, { parameters: { temperature: 2 } }), card('fish'));
    expect([resourcesOn(fish, 'fish'), me(fish).production.plant]).toEqual([0, 0]);
  });

  test('feeds predators, and spares the player’s own animals', () => {
    const state = moves(alone({ played: { predators: 0, fish: 2 } }), action('predators'));
    expect([resourcesOn(state, 'predators'), resourcesOn(state, 'fish')]).toEqual([1, 2]);
  });

  test('can be stolen from', () => {
    const asked = moves(alone({ hand: ['hired-raiders'] }), card('hired-raiders'));
    const stocks = [0, 1].map((branch) => me(moves(asked, ({ value }) => value === branch)).stock);
    expect(stocks).toMatchObject([
      { steel: 2, money: 99 },
      { steel: 0, money: 102 },
    ]);
  });

  test('takes a removal without a question', () => {
    const state = moves(alone({ hand: ['asteroid'], stock: { plant: 5 } }), card('asteroid'));
    expect([phase(state), me(state).stock.plant]).toEqual(['MAIN', 5]);
  });
});

describe('the end', () => {
  const DONE = { ...MAXED, venus: 30 };
  const ending = (generation, parameters, options = {}) =>
    passAll(alone({ stock: { plant: 8 } }, { generation, parameters, options }));

  test.each([
    [true, 12],
    [false, 14],
  ])(
    'with Prelude %s, comes after generation %i, even if Mars was ready before',
    (prelude, last) => {
      expect(ending(last - 1, DONE, { prelude }).generation).toBe(last);
      expect(ending(last, {}, { prelude }).stage).toBe('over');
    },
  );

  test('a winner plants last greeneries', () => {
    const state = ending(12, DONE);
    expect(state.stage).toBe('greeneries');
    expect(wonOf(play(state, 0, 'ActionPass'))).toBe(true);
  });

  test.each([{ temperature: 6 }, { oxygen: 13 }, { oceans: 8 }, { venus: 28 }])(
    '%j loses, with no last greenery',
    (short) => {
      const state = ending(12, { ...DONE, ...short });
      expect([state.stage, wonOf(state)]).toEqual(['over', false]);
    },
  );

  test('Venus counts only when it is in play', () => {
    expect(wonOf(play(ending(12, MAXED, { venus: false }), 0, 'ActionPass'))).toBe(true);
  });

  test('the World Government skips the last generation, and a finished planet', () => {
    const options = { worldGovernment: true };
    expect(
      [ending(11, MAXED, options), ending(12, MAXED, options), ending(11, DONE, options)].map(
        ({ stage }) => stage,
      ),
    ).toEqual(['government', 'over', 'purchases']);
  });

  test('a game of several is neither won nor lost in this way', () => {
    const [result] = terraforming.results(passAll(position([{}], { parameters: MAXED })))!;
    expect(result).not.toHaveProperty('won');
  });
});

test('the bot wins at least a quarter of 100 games without Venus', { tags: 'full' }, () => {
  const wins = range(100).filter((game) => {
    const seed = `solo ${game}`;
    const start = startMatch(terraforming, recordedPlayers(terraforming, 1), seed, {
      options: { venus: false },
    });
    return wonOf([...botMoves(terraforming, start, seed)].at(-1)!.match.game);
  });
  expect(wins.length).toBeGreaterThanOrEqual(25);
});
