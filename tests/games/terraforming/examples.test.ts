import { describe, expect, test } from 'vitest';
import { neighboursOf } from '../../../src/catalogue/terraforming/maps';
import { kindOf } from '../../../src/protocol/action';
import {
  action,
  allows,
  answerAll,
  card,
  cell,
  MAXED,
  me,
  mixes,
  moves,
  offers,
  passAll,
  playing,
  position,
  project,
  resourcesOn,
  scores,
} from './support';

describe('worked examples', () => {
  test('T1: a final score', () => {
    const state = position(
      [
        { rating: 21, production: { money: 7 }, played: { birds: 6 } },
        { production: { money: 10 }, stock: { heat: 23 } },
        { stock: { heat: 23 } },
      ],
      {
        milestones: { MAIRE: 0 },
        awards: { BANQUIER: 0, THERMALISTE: 1 },
        tiles: { E0: { type: 'CITY', owner: 0 }, D0: { type: 'FOREST', owner: 0 } },
      },
    );
    expect(scores(state)[0]).toBe(36);
    expect(scores(state, 'awards')).toEqual([2, 10, 5]);
  });

  test.each(['big-asteroid', 'deimos-down'])('T2: %s stops at the temperature cap', (id) => {
    const state = playing(id, {}, { parameters: { temperature: 6 } });
    expect([state.parameters.temperature, me(state).rating]).toEqual([8, 21]);
  });

  test('T3: adjacency and last greeneries', () => {
    expect(neighboursOf('A0')).toEqual(['A1', 'B0', 'B1']);
    expect(neighboursOf('C1')).toEqual(['B0', 'B1', 'C0', 'C2', 'D1', 'D2']);
    const last = passAll(position([{ stock: { plant: 14 } }], { parameters: MAXED }));
    expect(offers(last).map(kindOf)).toEqual(['ActionPlanter', 'ActionPass']);
    const planted = moves(last, 'ActionPlanter', cell('E0'));
    expect([me(planted).stock.plant, me(planted).rating]).toEqual([8, 20]);
    expect(answerAll(moves(planted, 'ActionPlanter')).stage).toBe('over');
  });

  test.each([
    ['credicor', 8],
    ['phobolog', 6],
  ])('T4: %s pays with titanium', (corporation, titanium) => {
    const seat = {
      hand: ['phobos-space-haven'],
      played: { [corporation]: 0 },
      stock: { money: 1, titanium: 10, steel: 20 },
    };
    expect(mixes(moves(position([seat]), card('phobos-space-haven')))).toEqual([
      { megaCredit: 1, titanium },
      { megaCredit: 0, titanium: titanium + 1 },
    ]);
  });

  test('T5: CrediCor and Robinson Industries', () => {
    const back = (id, cost) =>
      me(moves(position([{ played: { credicor: 0 } }]), project(id))).stock.money - 100 + cost;
    expect([back('ASTEROID', 14), back('CITY', 25), back('FOREST', 23)]).toEqual([0, 4, 4]);
    const robinson = action('robinson-industries');
    expect(
      offers(moves(position([{ production: { money: 4, titanium: 1, plant: 2 } }]), robinson)).map(
        ({ description }) => description,
      ),
    ).toEqual(['Production +1 acier', 'Production +1 énergie', 'Production +1 chaleur']);
    expect(me(moves(position([{ production: { money: -1 } }]), robinson))).toMatchObject({
      production: { money: 0 },
      stock: { money: 96 },
    });
    expect(allows(position([{ stock: { money: 3 } }]), robinson)).toBe(false);
  });

  test('T6: two exchanges', () => {
    const id = 'sulphur-eating-bacteria';
    const sold = moves(
      position([{ played: { [id]: 5 } }]),
      action(id),
      ({ microbes }) => microbes === 3,
    );
    expect([me(sold).stock.money, resourcesOn(sold, id)]).toEqual([109, 2]);
    expect(me(playing('insulation', { production: { heat: 1 } })).production).toMatchObject({
      heat: 0,
      money: 1,
    });
  });
});
