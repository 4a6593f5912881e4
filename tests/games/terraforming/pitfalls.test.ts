import { describe, expect, test } from 'vitest';
import { terraforming } from '../../../simulator/games/terraforming/rules';
import { isAllowed } from '../../../src/protocol/action';
import {
  action,
  allows,
  answerAll,
  canPlay,
  card,
  cell,
  MAXED,
  me,
  moves,
  newGame,
  offers,
  passAll,
  play,
  playing,
  position,
  project,
  scores,
} from './support';

describe('rules that are often got wrong', () => {
  test('1: old energy becomes heat before production', () => {
    const state = passAll(
      position([{ stock: { energy: 3 }, production: { energy: 2, heat: 1, money: -2 } }]),
    );
    expect(me(state).stock).toMatchObject({ energy: 2, heat: 4, money: 118 });
  });

  test('2: the last generation is finished, production included, without waiting for Venus', () => {
    const state = moves(
      position([{}], { parameters: { ...MAXED, temperature: 6 } }),
      project('ASTEROID'),
    );
    expect(state.stage).toBe('actions');
    expect(passAll(state)).toMatchObject({
      stage: 'over',
      generation: 1,
      players: [{ stock: { money: 107 } }, {}],
    });
  });

  test('3: a greenery at 14% is placed and scored, without TR', () => {
    const state = moves(
      position([{}], { parameters: { oxygen: 14 } }),
      project('FOREST'),
      cell('G0'),
    );
    expect([me(state).rating, scores(state, 'forests')[0]]).toEqual([20, 1]);
  });

  test('4: track bonuses are not jumped over, and chain', () => {
    expect(
      me(playing('deimos-down', {}, { parameters: { temperature: -26 } })).production.heat,
    ).toBe(2);
    const state = answerAll(
      moves(position([{}], { parameters: { oxygen: 7, temperature: -2 } }), project('FOREST')),
    );
    expect([state.parameters, me(state).rating]).toEqual([
      { oxygen: 8, temperature: 0, oceans: 1, venus: 0 },
      23,
    ]);
    expect(me(playing('giant-solar-shade', {}, { parameters: { venus: 4 } })).hand).toHaveLength(1);
    expect(me(playing('giant-solar-shade', {}, { parameters: { venus: 12 } })).rating).toBe(24);
  });

  test('5: only ocean tiles pay, and they pay oceans too', () => {
    const state = moves(
      position([{}], { tiles: { E3: { type: 'OCEAN' } } }),
      project('AQUIFER'),
      cell('E4'),
    );
    expect(me(state).stock).toMatchObject({ money: 84, plant: 2 });
  });

  test('6 and 7: events leave no tags; a card counts itself in its effect, not in its requirement', () => {
    expect(
      me(playing('cartel', { played: { 'bribed-committee': 0, sponsors: 0 } })).production.money,
    ).toBe(2);
    expect(canPlay('fusion-power', { played: { 'power-plant': 0 } })).toBe(false);
    expect(
      canPlay('fusion-power', { played: { 'power-plant': 0, 'research-coordination': 0 } }),
    ).toBe(true);
    expect(canPlay('luxury-foods', { played: { sponsors: 0, 'research-coordination': 0 } })).toBe(
      false,
    );
  });

  test('8: production attacks are compulsory, and removals optional', () => {
    expect(canPlay('heat-trappers', {}, {}, { production: { heat: 1 } })).toBe(false);
    expect(me(playing('heat-trappers', { production: { heat: 2 } })).production.heat).toBe(0);
    const asked = moves(
      position([{ hand: ['asteroid'] }, { stock: { plant: 2 } }]),
      card('asteroid'),
    );
    expect(offers(asked).map(({ nbResources }) => nbResources)).toEqual([2, 1, 0]);
  });

  test('9: slack counts in steps', () => {
    const at = (temperature) =>
      canPlay('trees', { played: { inventrix: 0 } }, { parameters: { temperature } });
    expect([at(-8), at(-10)]).toEqual([true, false]);
    expect(
      canPlay('ishtar-mining', { played: { 'morning-star': 0 } }, { parameters: { venus: 4 } }),
    ).toBe(true);
    expect(
      canPlay('trees', { played: { 'morning-star': 0 } }, { parameters: { temperature: -6 } }),
    ).toBe(false);
  });

  test('10: metals never pay for standard projects, nor microbes and floaters from the wrong card', () => {
    expect(
      allows(position([{ stock: { money: 10, steel: 20, titanium: 20 } }]), project('POWER_PLANT')),
    ).toBe(false);
    const withCard = (id, played) => canPlay(id, { stock: { money: 0 }, played });
    expect([
      withCard('adapted-lichen', { tardigrades: 9 }),
      withCard('adapted-lichen', { psychrophiles: 5 }),
    ]).toEqual([false, true]);
    expect([
      withCard('corroder-suits', { 'local-shading': 9 }),
      withCard('corroder-suits', { dirigibles: 3 }),
    ]).toEqual([false, true]);
  });

  test('11: ending a one-action turn is not a pass', () => {
    const state = play(
      moves(position([{}]), project('POWER_PLANT'), 'ActionPass'),
      1,
      'ActionPass',
    );
    expect(state).toMatchObject({
      generation: 1,
      active: 0,
      players: [{ passed: false }, { passed: true }],
    });
  });

  test('12: no second place after a tie for first, or with two players', () => {
    const points = (...heats) =>
      scores(
        position(
          heats.map((heat) => ({ stock: { heat } })),
          { awards: { THERMALISTE: 0 } },
        ),
        'awards',
      );
    expect([points(3, 3, 1), points(3, 1), points(3, 1, 1, 0)]).toEqual([
      [5, 5, 0],
      [5, 0],
      [5, 2, 2, 0],
    ]);
  });

  test('13: a city scores every greenery around it', () => {
    const tiles = {
      E0: { type: 'CITY', owner: 0 },
      D0: { type: 'FOREST', owner: 1 },
      E1: { type: 'FOREST', owner: 0 },
    };
    expect(scores(position([{}], { tiles }), 'cities')).toEqual([2, 0]);
  });

  test('14: a city away from Mars counts for Mayor and Landlord, not for Tharsis production', () => {
    const state = playing('ganymede-colony', { played: { 'tharsis-republic': 0 } });
    const { objectivesPlayerNumbers, recompensesPlayerNumbers } = terraforming.view(state, 0);
    expect([
      objectivesPlayerNumbers!.MAIRE['seat-1'],
      recompensesPlayerNumbers!.PROPRIETAIRE['seat-1'],
    ]).toEqual([1, 1]);
    expect(me(state)).toMatchObject({ production: { money: 0 }, stock: { money: 83 } });
  });

  test('15: corporations and preludes have tags, and fire triggers', () => {
    let state = newGame(2);
    Object.assign(state.players[0], {
      corporations: ['saturn-systems'],
      preludes: ['galilean-mining', 'donation'],
    });
    Object.assign(state.players[1], {
      corporations: ['point-luna'],
      preludes: ['allied-bank', 'io-research-outpost'],
    });
    for (const seat of [0, 0, 0, 1, 1, 1]) state = play(state, seat, isAllowed);
    expect([me(state).production.money, state.players[1].hand.length]).toEqual([3, 3]);
  });

  test('16: Pets and Protected Habitats are out of reach', () => {
    const hunts = (played) =>
      allows(position([{ played: { predators: 1 } }, { played }]), action('predators'));
    expect([
      hunts({ fish: 1 }),
      hunts({ pets: 1 }),
      hunts({ fish: 1, 'protected-habitats': 0 }),
    ]).toEqual([true, false, false]);
    expect(
      playing('asteroid', {}, {}, { stock: { plant: 5 }, played: { 'protected-habitats': 0 } })
        .players[1].stock.plant,
    ).toBe(5);
  });

  test('17: CrediCor looks at the printed price', () => {
    expect(
      me(playing('ganymede-colony', { played: { credicor: 0, 'earth-catapult': 0 } })).stock.money,
    ).toBe(100 - 18 + 4);
  });
});
