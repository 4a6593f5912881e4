import type { Goods } from '../../../protocol/throughTheAges';
import type { Level, Pact, Powers } from '../vocabulary';
import { gain, printed } from './printing';

/** Side B is side A, unless it is given. */
function pact(
  id: string,
  level: Level,
  a: Powers,
  rest: Partial<Pick<Pact, 'b' | 'bond' | 'attackBonus'>> = {},
): Pact {
  return { kind: 'pact', ...printed(id, level, [0, 1, 1]), a, b: a, ...rest };
}

const barter = (price: Goods, credit: Goods): Powers => ({
  ability: { phase: 'actions', price, effects: [gain(credit)] },
});

export const PACTS = [
  pact('open-borders-agreement', 1, { stats: { militaryActions: 1 } }, { attackBonus: 2 }),
  pact('trade-routes-agreement', 1, barter({ food: 1 }, { resourceCredit: 1 }), {
    b: barter({ resources: 1 }, { foodCredit: 1 }),
  }),

  pact(
    'acceptance-of-supremacy',
    2,
    { stats: { resources: 1 } },
    { b: { stats: { resources: -1 } }, bond: 'truce' },
  ),
  pact(
    'international-trade-agreement',
    2,
    { stats: { resources: 1 } },
    { b: { stats: { food: 1 } } },
  ),
  pact(
    'promise-of-military-protection',
    2,
    { stats: { culture: 1 } },
    { b: { stats: { strength: 4, culture: -1 } }, bond: 'fragile' },
  ),
  pact('scientific-cooperation', 2, { traits: { sharedResearch: 2 } }),

  pact('international-tourism', 3, { bonuses: [{ stats: { culture: 1 }, per: 'partnerWonders' }] }),
  pact(
    'loss-of-sovereignty',
    3,
    { stats: { culture: 2 } },
    { b: { stats: { culture: -2 }, traits: { sheltered: true } }, bond: 'truce' },
  ),
  pact('military-alliance', 3, { stats: { strength: 3 } }, { bond: 'fragile' }),
  pact('peace-treaty', 3, { stats: { culture: 1 } }, { bond: 'truce' }),
];
