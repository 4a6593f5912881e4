import { describe, expect, test } from 'vitest';
import { terraforming } from '../../../simulator/games/terraforming/rules';
import { cellIdOf, cellsOf, ROWS } from '../../../src/catalogue/terraforming/maps';
import {
  allows,
  card,
  cell,
  MAXED,
  me,
  mixes,
  moves,
  offers,
  phase,
  position,
  project,
  scores,
} from './support';

const on = (map, seat = {}, table = {}, ...others) =>
  position([seat, ...others], { ...table, options: { map, ...table.options } });
const openCells = (state) => offers(state).map(cellIdOf);
const city = (owner) => ({ type: 'CITY', owner });
const holding = (...ids) => ({ played: Object.fromEntries(ids.map((id) => [id, 0])) });

const SIGNS = { land: [], ocean: ['~'], volcano: ['^'], noctis: ['N'], pole: ['O'] };
function written({ terrain, bonus }) {
  const gains = [...new Set(bonus)].map(
    (name) => name[0].toUpperCase() + bonus.filter((other) => other === name).length,
  );
  return [...SIGNS[terrain], ...(gains.length > 0 || terrain === 'pole' ? gains : ['-'])].join(' ');
}

test.each(['tharsis', 'hellas', 'elysium'])('%s has 61 cells, 12 of them for oceans', (map) => {
  const cells = cellsOf(map);
  expect([cells.length, cells.filter(({ terrain }) => terrain === 'ocean').length]).toEqual([
    61, 12,
  ]);
});

test.each([
  [
    'hellas',
    [
      '~ P2 | P2 | P2 | P1 S1 | P1',
      '~ P2 | P2 | P1 | P1 S1 | P1 | P1',
      '~ P1 | P1 | S1 | S1 | - | P2 | P1 C1',
      '~ P1 | P1 | S1 | S2 | S1 | ~ P1 | ~ P1 | P1',
      'C1 | - | - | S2 | - | ~ C1 | ~ H3 | ~ - | P1',
      'T1 | - | S1 | - | - | ~ - | ~ S1 | -',
      '~ T2 | - | - | C1 | - | - | T1',
      'S1 | C1 | H2 | H2 | T1 | T1',
      '- | H2 | O | H2 | -',
    ],
  ],
  [
    'elysium',
    [
      '~ - | ~ T1 | ~ C1 | ~ S1 | C1',
      '^ T1 | - | - | ~ - | ~ - | S2',
      '^ T2 | - | C1 | - | ~ P1 | ~ - | ^ C3',
      'P1 | P1 | P1 | ~ P2 | P1 | ~ P1 | ~ P1 | P1 S1',
      'P2 | P2 | P2 | ~ P2 | P2 | P3 | P2 | P2 | ^ P1 T1',
      'S1 | P1 | P1 | P1 | P1 | P1 | P1 | -',
      'T1 | S1 | - | - | S1 | - | -',
      'S2 | - | - | - | S2 | -',
      'S1 | - | C1 | C1 | S2',
    ],
  ],
])('%s has its terrains and bonuses', (map, rows) => {
  const drawn = ROWS.map((_letter, index) =>
    cellsOf(map)
      .filter(({ row }) => row === index)
      .map(written)
      .join(' | '),
  );
  expect(drawn).toEqual(rows);
  expect(terraforming.view(on(map), null).board!.map).toBe(map);
});

test('a tile collects the bonus of the table’s own map', () => {
  expect(me(moves(on('hellas'), project('AQUIFER'), cell('E6'))).stock).toMatchObject({
    heat: 3,
    plant: 0,
  });
  expect(me(moves(on('elysium'), project('CITY'), cell('C6'))).hand).toHaveLength(3);
  const mine = moves(on('hellas', { hand: ['mining-rights'] }), card('mining-rights'), cell('F0'));
  expect(me(mine).production).toMatchObject({ titanium: 1, steel: 0 });
});

describe('a tile that needs a cell of its own', () => {
  const placing = (map, id) =>
    openCells(
      moves(
        on(map, { hand: [id], production: { energy: 1 } }, { tiles: { G3: city(1) } }),
        card(id),
      ),
    );
  const cityCells = (map) =>
    openCells(moves(on(map, {}, { tiles: { G3: city(1) } }), project('CITY')));

  test.each([
    ['hellas', 'noctis-city'],
    ['elysium', 'noctis-city'],
    ['hellas', 'lava-tube-settlement'],
  ])('on %s, %s goes wherever a city may', (map, id) => {
    expect(placing(map, id)).toEqual(cityCells(map));
    expect(placing(map, id)).not.toContain('G4');
  });

  test('Lava Flows goes on any land of Hellas, and on a volcano of Elysium', () => {
    expect(placing('hellas', 'lava-flows')).toHaveLength(61 - 12 - 1);
    expect(placing('elysium', 'lava-flows')).toEqual(['B0', 'C0', 'C6', 'E8']);
  });
});

describe('Hellas’s pole', () => {
  const building = (money, table = {}, seat = {}) =>
    moves(on('hellas', { stock: { money }, ...seat }, table), project('CITY'));

  test('costs 6 M€, and its builder places an ocean, with its TR and its bonus', () => {
    const built = moves(building(31), cell('I2'));
    expect([me(built).stock.money, offers(built)[0].tileType]).toEqual([0, 'OCEAN']);
    const after = moves(built, cell('G0'));
    expect([after.parameters.oceans, me(after).rating, me(after).stock.titanium]).toEqual([
      1, 21, 2,
    ]);
    expect([me(after).production.money, after.actionsTaken]).toEqual([1, 1]);
  });

  test('is closed without the 6 M€', () => {
    expect(openCells(building(30))).not.toContain('I2');
  });

  test('still costs 6 M€ after the ninth ocean', () => {
    const after = moves(building(31, { parameters: MAXED }), cell('I2'));
    expect([me(after).stock.money, phase(after)]).toEqual([0, 'MAIN']);
  });

  test('may be paid with Helion’s heat, under its own label', () => {
    const start = on('hellas', { ...holding('helion'), stock: { money: 0, heat: 14, plant: 8 } });
    const bill = moves(start, 'ActionPlanter', cell('I2'));
    expect(mixes(bill)).toEqual([{ megaCredit: 0, heat: 6 }]);
    expect(terraforming.view(bill, 0).board!.prompt!.label).toBe('Case I2');
  });

  test('does not hold back a greenery whose owner cannot pay for it', () => {
    const tiles = { I1: city(0), I0: city(1), H1: city(1), H2: city(1) };
    const planting = (money) =>
      openCells(moves(on('hellas', { stock: { money, plant: 8 } }, { tiles }), 'ActionPlanter'));
    expect(planting(6)).toEqual(['I2']);
    expect(planting(5)).toHaveLength(61 - 12 - 4 - 1);
  });

  test('when it is a card’s only cell, the card must leave 6 M€', () => {
    const rock = { type: 'NUCLEAR_ZONE', owner: 1 };
    const tiles = { I1: city(1), I0: rock, H1: rock, H2: rock };
    const having = (stock) => on('hellas', { hand: ['industrial-center'], stock }, { tiles });
    const pick = card('industrial-center');
    expect([9, 10].map((money) => allows(having({ money }), pick))).toEqual([false, true]);
    expect(allows(having({ money: 5, steel: 9 }), pick)).toBe(false);
    expect(mixes(moves(having({ money: 7, steel: 2 }), pick))).toEqual([
      { megaCredit: 0, steel: 2 },
    ]);
  });

  test('may be claimed for nothing', () => {
    const claimed = moves(
      on('hellas', { hand: ['land-claim'], stock: { money: 1 } }),
      card('land-claim'),
      cell('I2'),
    );
    expect([claimed.claims, claimed.parameters.oceans]).toEqual([{ I2: 0 }, 0]);
  });
});

describe('milestones and awards', () => {
  const forest = { type: 'FOREST', owner: 0 };
  const tiles = {
    E0: city(0),
    F0: forest,
    G1: forest,
    H0: city(0),
    I4: forest,
    I3: city(1),
    G0: { type: 'OCEAN' },
  };
  const seat = {
    rating: 27,
    stock: { steel: 3, energy: 4, titanium: 9 },
    production: { money: 7, steel: 1, plant: 2, energy: 5 },
    played: {
      // Tags: Jovian; space and Jovian; building; animal; microbe; wild; plant; then two events.
      'saturn-systems': 0,
      'io-mining-industries': 0,
      mine: 0,
      fish: 3,
      tardigrades: 2,
      'research-coordination': 0,
      lichen: 0,
      'permafrost-extraction': 0,
      'deimos-down': 0,
      // A prelude is neither green nor blue.
      donation: 0,
    },
  };
  const standings = (state, family) =>
    Object.entries(terraforming.view(state, null)[`${family}PlayerNumbers`]).map(
      ([id, numbers]) => [id, numbers[me(state).userId]],
    );
  const needs = (map) =>
    offers(on(map))
      .filter(({ objectives }) => objectives)
      .map(({ phrases }) => phrases.reason.args.needed);

  test('Hellas has its own, and those of Venus', () => {
    const state = on('hellas', seat, { tiles });
    expect(standings(state, 'objectives')).toEqual([
      ['DIVERSIFICATEUR', 7],
      ['TACTICIEN', 2],
      ['EXPLORATEUR', 2],
      ['ENERGETICIEN', 5],
      ['PIONNIER', 3],
      ['AERONAUTE', 0],
    ]);
    expect(needs('hellas')).toEqual([8, 5, 3, 6, 3, 7]);
    expect(standings(state, 'recompenses')).toEqual([
      ['CULTIVATEUR', 3],
      ['MAGNAT', 4],
      ['BARON_SPATIAL', 1],
      ['EXCENTRIQUE', 5],
      ['ENTREPRENEUR', 1],
      ['VENUPHILE', 0],
    ]);
  });

  test('Elysium has its own, and those of Venus', () => {
    const state = on('elysium', seat, { tiles });
    expect(standings(state, 'objectives')).toEqual([
      ['GENERALISTE', 4],
      ['SPECIALISTE', 7],
      ['ECOLOGISTE', 4],
      ['NABAB', 6],
      ['LEGENDE', 2],
      ['AERONAUTE', 0],
    ]);
    expect(needs('elysium')).toEqual([6, 10, 4, 15, 5, 7]);
    expect(standings(state, 'recompenses')).toEqual([
      ['CELEBRITE', 1],
      ['INDUSTRIEL', 7],
      ['COLON_DU_SUD', 4],
      ['PROMOTEUR', 3],
      ['BIENFAITEUR', 27],
      ['VENUPHILE', 0],
    ]);
  });

  test('without Corporate Era, the Generalist needs productions of 2', () => {
    const state = on('elysium', seat, { options: { corporateEra: false } });
    expect(standings(state, 'objectives')[0]).toEqual(['GENERALISTE', 3]);
  });

  test('they are claimed, funded and scored as on Tharsis', () => {
    const state = moves(
      on('hellas', seat, { tiles }),
      ({ objectives }) => objectives === 'PIONNIER',
      ({ recompenses }) => recompenses === 'CULTIVATEUR',
    );
    expect([scores(state, 'milestones'), scores(state, 'awards')]).toEqual([
      [5, 0],
      [5, 0],
    ]);
  });

  test('the statistics keep the measures of Tharsis on any map', () => {
    expect(terraforming.statistics!(on('hellas', seat, { tiles }), 0)).toMatchObject({
      banker: 7,
      miner: 12,
      scientist: 0,
      thermalist: 0,
      cities: 2,
      forests: 3,
    });
  });
});
