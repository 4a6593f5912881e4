import { describe, expect, test } from 'vitest';
import { cellIdOf } from '../../../src/catalogue/terraforming/maps';
import { isAllowed } from '../../../src/protocol/action';
import {
  action,
  allows,
  answerAll,
  canPlay,
  card,
  cell,
  me,
  mixes,
  moves,
  newGame,
  offers,
  passAll,
  phase,
  play,
  playing,
  position,
  project,
  resourcesOn,
  scores,
} from './support';

describe('cards with a rule of their own', () => {
  test('Immigrant City counts its own city first', () => {
    const from = (money, played?) =>
      canPlay('immigrant-city', { production: { money, energy: 1 }, played });
    expect([from(-4), from(-5), from(-5, { 'tharsis-republic': 0 })]).toEqual([true, false, true]);
    expect(
      me(playing('immigrant-city', { production: { money: -4, energy: 1 } })).production.money,
    ).toBe(-5);
  });

  test.each(['viral-enhancers', 'manutech'])('Moss is paid with the plant from %s', (id) => {
    const table = { parameters: { oceans: 3 } };
    expect(canPlay('moss', {}, table)).toBe(false);
    expect(me(playing('moss', { played: { [id]: 0 } }, table)).stock.plant).toBe(0);
  });

  test('Energy Tapping takes back its own step when nobody else has one', () => {
    expect(me(playing('energy-tapping')).production.energy).toBe(0);
  });

  test('Land Claim closes a cell to opponents only', () => {
    const claimed = moves(position([{ hand: ['land-claim'] }]), card('land-claim'), cell('E1'));
    expect(me(claimed).stock.plant).toBe(0);
    expect(offers(moves(claimed, project('CITY'))).map(cellIdOf)).toContain('E1');
    expect(
      offers(play(moves(claimed, 'ActionPass'), 1, project('CITY')), 1).map(cellIdOf),
    ).not.toContain('E1');
  });

  test('Robotic Workforce repeats a mine’s metal, and needs a production that can be repeated', () => {
    const mined = moves(
      position([{ hand: ['mining-rights', 'robotic-workforce'] }]),
      card('mining-rights'),
      cell('H5'),
    );
    expect(me(answerAll(moves(mined, card('robotic-workforce')))).production.titanium).toBe(2);
    expect(canPlay('robotic-workforce', { played: { 'ghg-factories': 0 } })).toBe(false);
  });

  test('Stratospheric Birds keeps one floater out of its price', () => {
    const birds = (money) =>
      canPlay(
        'stratospheric-birds',
        { stock: { money }, played: { dirigibles: 4 } },
        { parameters: { venus: 12 } },
      );
    expect([birds(2), birds(3)]).toEqual([false, true]);
  });

  test('Flooding reaches only a neighbour of its ocean, and Hired Raiders keeps what it takes', () => {
    const asked = moves(
      position([{ hand: ['flooding'] }], { tiles: { A0: { type: 'CITY', owner: 1 } } }),
      card('flooding'),
    );
    expect([phase(moves(asked, cell('A1'))), phase(moves(asked, cell('I4')))]).toEqual([
      'REDUCE_ANY',
      'MAIN',
    ]);
    expect(playing('hired-raiders').players.map(({ stock }) => stock.money)).toEqual([102, 97]);
  });

  test('Indentured Workers helps the next card only', () => {
    const state = moves(
      position([{ hand: ['indentured-workers', 'soletta', 'sponsors'] }, { passed: true }]),
      card('indentured-workers'),
      card('soletta'),
      card('sponsors'),
    );
    expect(me(state).stock.money).toBe(100 - 27 - 6);
  });

  test('heat pays for Helion, and floaters heat for Stormcraft', () => {
    const helion = moves(
      position([{ played: { helion: 0 }, stock: { money: 9, heat: 3 } }]),
      project('POWER_PLANT'),
    );
    expect(mixes(helion)).toEqual([
      { megaCredit: 9, heat: 2 },
      { megaCredit: 8, heat: 3 },
    ]);
    const heated = answerAll(
      moves(position([{ played: { stormcraft: 2 }, stock: { heat: 4 } }]), 'ActionChauffer'),
    );
    expect([
      heated.parameters.temperature,
      me(heated).stock.heat,
      resourcesOn(heated, 'stormcraft'),
    ]).toEqual([-28, 0, 0]);
  });

  test('Helion cannot pay for Local Heat Trapping with the heat that it traps', () => {
    const withHeat = (heat) =>
      canPlay('local-heat-trapping', { played: { helion: 0 }, stock: { money: 0, heat } });
    expect([withHeat(5), withHeat(6)]).toEqual([false, true]);
  });

  test.each([
    ['decomposers', 'advanced-ecosystems', 3],
    ['ecological-zone', 'advanced-ecosystems', 2],
    ['arklight', 'adapted-lichen', 1],
    ['venusian-animals', 'research', 2],
    ['olympus-conference', 'research', 2],
    ['pets', 'ganymede-colony', 1],
    ['herbivores', 'protected-valley', 1],
  ])('%s reacts to %s with %i resources', (holder, id, count) => {
    const played = { [holder]: 0, lichen: 0, fish: 0, worms: 0 };
    expect(resourcesOn(playing(id, { played }), holder)).toBe(count);
  });

  test('an ocean on a metal bonus serves its builder’s cards and those of an opponent', () => {
    const start = position([
      { played: { 'mining-guild': 0, 'standard-technology': 0 } },
      { played: { 'lakefront-resorts': 0, 'arctic-algae': 0, 'standard-technology': 0 } },
    ]);
    expect(moves(start, project('AQUIFER'), cell('A1')).players).toMatchObject([
      { stock: { money: 85, steel: 2 }, production: { steel: 1 } },
      { stock: { money: 100, plant: 2 }, production: { money: 1 } },
    ]);
  });

  test('Viron repeats a used action, and Search For Life needs a microbe', () => {
    const id = 'search-for-life';
    const start = position([{ played: { viron: 0, [id]: 0 } }], { deck: ['worms', 'mine'] });
    expect(allows(start, action('viron'))).toBe(false);
    const once = moves(start, action(id));
    const twice = answerAll(moves(once, action('viron')));
    expect([resourcesOn(once, id), resourcesOn(twice, id), me(twice).stock.money]).toEqual([
      0, 1, 98,
    ]);
  });

  test('a prelude that cannot be played gives 15 M€', () => {
    let state = newGame(2);
    Object.assign(me(state), {
      corporations: ['terralabs'],
      preludes: ['business-empire', 'biolab'],
    });
    state = moves(state, isAllowed, isAllowed);
    state = play(state, 0, 'EndDraftAction', { keptCardIds: me(state).drafted });
    for (const seat of [1, 1, 1])
      state = play(
        state,
        seat,
        isAllowed,
        state.players[1].choosing === 'PRELUDE'
          ? { preludes: state.players[1].preludes.slice(2) }
          : {},
      );
    expect(me(answerAll(state))).toMatchObject({
      stock: { money: 14 - 10 + 15 },
      production: { money: 0 },
    });
  });

  test('Pristar is paid for a generation without TR', () => {
    const start = position([{ played: { pristar: 0 } }]);
    expect([
      resourcesOn(passAll(start), 'pristar'),
      resourcesOn(passAll(moves(start, project('ASTEROID'))), 'pristar'),
    ]).toEqual([1, 0]);
  });

  test.each([
    ['optimal-aerobraking', 'water-to-venus', 3],
    ['media-group', 'mineral-deposit', 3],
    ['interplanetary-cinematics', 'mineral-deposit', 2],
    ['vitor', 'dust-seals', 3],
    ['vitor', 'bribed-committee', 0],
    ['aphrodite', 'giant-solar-shade', 6],
    ['rover-construction', 'ganymede-colony', 2],
    ['teractor', 'sponsors', 3],
    ['venus-waystation', 'corroder-suits', 2],
    ['valley-trust', 'research', 4],
  ])('%s makes %s %i M€ better', (helper, id, saving) => {
    expect(
      me(playing(id, { played: { [helper]: 0 } })).stock.money - me(playing(id)).stock.money,
    ).toBe(saving);
  });

  test('cards score their resources, tags and neighbours', () => {
    const tiles = {
      D3: { type: 'CAPITAL', owner: 0, card: 'capital' },
      E3: { type: 'OCEAN' },
      E4: { type: 'OCEAN' },
    };
    const played = {
      capital: 0,
      'search-for-life': 2,
      ants: 5,
      'ganymede-colony': 0,
      'research-coordination': 0,
      'bribed-committee': 0,
    };
    expect(scores(position([{ played }], { tiles }), 'cards')[0]).toBe(2 + 3 + 2 + 1 - 2);
  });
});
