import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { type Market, paymentsFor } from '../../../simulator/games/sevenWonders/trade';
import { GOODS, RESOURCES } from '../../../src/catalogue/sevenWonders/effects';
import { totalOf } from '../../../src/catalogue/sevenWonders/moves';
import { about, coinsOf, offersFor, table, turn, waysFor } from './support';

/** Gives each unit to each source in turn, with no shortcut. */
function everyPayment([need, ...rest], { sources, prices }: Market) {
  if (!need) return [{ left: 0, right: 0, bank: 0 }];
  return sources.flatMap(({ options, seller }, index) => {
    if (!options.includes(need)) return [];
    const others = everyPayment(rest, { sources: sources.toSpliced(index, 1), prices });
    if (seller === 'own') return others;
    const price = seller === 'bank' ? 1 : prices[seller][GOODS.includes(need) ? 'goods' : 'raw'];
    return others.map((paid) => ({ ...paid, [seller]: paid[seller] + price }));
  });
}

describe('the solver, on random markets', () => {
  // Few kinds of resource make most costs payable, and in several ways.
  const resource = fc.constantFrom(...RESOURCES.slice(1, 5));
  const source = fc.record({
    options: fc.uniqueArray(resource, { minLength: 1, maxLength: 3 }),
    seller: fc.constantFrom('own', 'left', 'left', 'right', 'right'),
  });
  const price = fc.record({ raw: fc.constantFrom(1, 2), goods: fc.constantFrom(1, 2) });
  const market = fc.record({
    sources: fc
      .tuple(
        fc.array(source, { minLength: 3, maxLength: 10 }),
        fc.subarray([{ options: RESOURCES, seller: 'bank' }]),
      )
      .map((groups) => groups.flat()),
    prices: fc.record({ left: price, right: price }),
  });
  const check = (holds) =>
    fc.assert(fc.property(fc.array(resource, { maxLength: 6 }), market, fc.nat(14), holds), {
      seed: 7,
      numRuns: 3000,
    });
  const key = ({ left, right, bank }) => `${left} ${right} ${bank}`;

  test('lists exactly the unbeaten payments that brute force finds', () => {
    let withAChoice = 0;
    check((cost, market, coins) => {
      const affordable = everyPayment(cost, market).filter((paid) => totalOf(paid) <= coins);
      const distinct = [...new Map(affordable.map((paid) => [key(paid), paid])).values()];
      const unbeaten = distinct.filter(
        (a) =>
          !distinct.some(
            (b) => b !== a && b.left <= a.left && b.right <= a.right && totalOf(b) <= totalOf(a),
          ),
      );
      if (unbeaten.length > 1) withAChoice += 1;
      expect(paymentsFor(cost, market, coins).map(key).sort()).toEqual(unbeaten.map(key).sort());
    });
    expect(withAChoice).toBeGreaterThan(300);
  });

  test('puts the cheapest first, and lists none that another beats on both sides', () => {
    check((cost, market, coins) => {
      const payments = paymentsFor(cost, market, coins);
      const totals = payments.map(totalOf);
      expect(totals).toEqual(totals.toSorted((a, b) => a - b));
      for (const a of payments)
        expect(payments.filter((b) => b.left <= a.left && b.right <= a.right)).toEqual([a]);
    });
  });
});

describe('trading', () => {
  test('S3: buying from both sides', () => {
    const port = (...cards: string[]) =>
      table([
        { coins: 3, cards, hand: ['port'] },
        { cards: ['metier-a-tisser'] },
        { cards: ['friche'] },
      ]);
    expect(offersFor(port('fosse-argileuse'), 0, 'port')).toMatchObject([
      { ok: false, reason: 'Vous ne pouvez pas construire ce bâtiment' },
    ]);
    expect(waysFor(port('fosse-argileuse', 'comptoir-est'), 0, 'port')).toEqual([[2, 1, 0]]);
  });

  test('S4: a source sells one unit', () => {
    const state = table([
      { wonder: 'gizeh' },
      { wonder: 'olympie', stages: 1 },
      { wonder: 'gizeh' },
    ]);
    expect([0, 1, 2].map((seat) => waysFor(state, seat, 'autel', 'stage'))).toEqual([
      [[0, 2, 0]],
      [[2, 2, 0]],
      [[2, 0, 0]],
    ]);
  });

  test('two-option brown cards are for sale, yellow cards and stages are not', () => {
    const ways = (left) => waysFor(table([{ hand: ['bains'] }, left]), 0, 'bains');
    expect(ways({ cards: ['excavation'] })).toEqual([[2, 0, 0]]);
    expect(ways({ cards: ['caravanserail'] })).toEqual([]);
    expect(ways({ wonder: 'alexandrie', stages: 2 })).toEqual([]);
  });

  test('a source with options is not spent greedily', () => {
    const cards = ['friche', 'exploitation-forestiere'];
    expect(waysFor(table([{ cards, hand: ['ecuries'] }]), 0, 'ecuries')).toEqual([[0, 0, 0]]);
  });

  test('each split is offered, cheapest first, and discounts do not stack', () => {
    const buyer = { wonder: 'olympie', face: 'B', hand: ['caserne'], cards: ['comptoir-ouest'] };
    expect(offersFor(table([buyer]), 0, 'caserne').map((offer) => offer.payMoney)).toMatchObject([
      { nbCoinLeft: 1, nbCoinRight: 0, usernameLeft: 'joueur2', cheaper: true, cheaperCoin: 1 },
      { nbCoinLeft: 0, nbCoinRight: 2, usernameRight: 'joueur3', cheaper: false, cheaperCoin: 1 },
    ]);
    expect(waysFor(table([{ ...buyer, stages: 1 }]), 0, 'caserne')).toEqual([
      [0, 1, 0],
      [1, 0, 0],
    ]);
  });

  test('Bilkis buys one resource from the bank, and Hammourabi waives one on blue cards alone', () => {
    const hand = ['bains', 'palissade', 'aqueduc'];
    const ways = (leader: string) =>
      hand.map((id) => waysFor(table([{ hand, leaders: [leader] }]), 0, id));
    expect(ways('bilkis')).toEqual([[[0, 0, 1]], [[0, 0, 1]], []]);
    expect(ways('hammourabi')).toEqual([[[0, 0, 0]], [], []]);
  });

  test('Hatchepsout’s refund comes after the payment, once for each neighbour', () => {
    const withCoins = (coins: number) =>
      table([{ coins, leaders: ['hatchepsout'] }, { cards: ['scierie'] }]);
    expect(waysFor(withCoins(3), 0, 'autel', 'stage')).toEqual([]);
    expect(coinsOf(turn(withCoins(4), about('autel', 'stage')))).toEqual([1, 13, 9]);
  });
});
