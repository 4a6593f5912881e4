import { describe, expect, test } from 'vitest';
import { terraforming } from '../../../simulator/games/terraforming/rules';
import { awardPlaces } from '../../../src/catalogue/terraforming/figures';
import { action, card, me, moves, offers, play, position } from './support';

describe('a hand outside its turn', () => {
  const seat = {
    played: { 'valley-trust': 0 },
    hand: ['research', 'soletta', 'farming', 'asteroid'],
    stock: { money: 8, titanium: 2 },
  };
  const waiting = position([seat], { active: 1 });
  const handSeenBy = (state, viewer) => terraforming.view(state, viewer).hands![me(state).userId];

  test('carries the prices and reasons that its turn will bring', () => {
    const expected = [
      { value: 'research', cost: 7 },
      { value: 'soletta', cost: 35, reason: 'Il manque 21 M€' },
      { value: 'farming', cost: 16, reason: 'Condition : Temp. min. +4 °C' },
      { value: 'asteroid', cost: 14 },
    ];
    const hand = handSeenBy(waiting, 0);
    expect(hand.map(({ phrases, ...held }) => held)).toEqual(expected);
    expect(hand.map(({ phrases }) => phrases?.reason)).toEqual([
      undefined,
      { key: 'reason.lacks', args: { amount: [21, 'money'] } },
      { key: 'reason.requirement', args: { requirementOf: 'farming' } },
      undefined,
    ]);
    const turn = offers(play(waiting, 1, 'ActionPass')).slice(0, 4);
    expect(turn.map(({ cardId, cost, reason }) => ({ value: cardId, cost, reason }))).toEqual(
      expected,
    );
  });

  test('is for its owner alone, and offers nothing', () => {
    expect([handSeenBy(waiting, 1), handSeenBy(waiting, null), offers(waiting)]).toEqual([
      [],
      [],
      [],
    ]);
  });

  test('promises nothing once no card can be played any more', () => {
    expect(handSeenBy({ ...waiting, stage: 'greeneries' }, 0)[0]).toEqual({ value: 'research' });
  });
});

describe('the attacker comes last among the victims', () => {
  const victims = (state) =>
    [...new Set(offers(state).flatMap(({ victimId }) => victimId ?? []))].map((id) =>
      state.players.findIndex(({ userId }) => userId === id),
    );

  test.each([
    ['predators', 'birds', 'fish'],
    ['ants', 'tardigrades', 'decomposers'],
  ])('of %s', (id, mine, theirs) => {
    const state = position([{ played: { [id]: 0, [mine]: 1 } }, { played: { [theirs]: 1 } }]);
    expect(victims(moves(state, action(id)))).toEqual([1, 0]);
  });

  test('of Virus, when only the attacker has animals', () => {
    const state = position([{ hand: ['virus'], played: { birds: 2 } }, { stock: { plant: 1 } }]);
    expect(victims(moves(state, card('virus')))).toEqual([1, 0]);
  });
});

test.each([
  [{ a: 3, b: 2, c: 2, d: 1 }, ['a'], ['b', 'c']],
  [{ a: 3, b: 3, c: 2 }, ['a', 'b'], []],
  [{ a: -1, b: 2 }, ['b'], []],
])('an award measured %o goes to %o, then %o', (measures, first, second) => {
  expect(awardPlaces(Object.entries(measures))).toEqual({ first, second });
});
