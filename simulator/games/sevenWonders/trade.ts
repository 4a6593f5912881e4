import { effectsOf, goodsForSale, type Place } from '../../../src/catalogue/sevenWonders/city';
import {
  type Effect,
  GOODS,
  type Resource,
  RESOURCES,
  type Side,
  TRADE_PRICE,
} from '../../../src/catalogue/sevenWonders/effects';
import { type Payment, totalOf } from '../../../src/catalogue/sevenWonders/moves';

export const NO_PAYMENT: Payment = { left: 0, right: 0, bank: 0 };

/** One unit a turn, of any one of its options. */
export interface Source {
  options: readonly Resource[];
  seller: keyof Payment | 'own';
}

export interface Market {
  /** Own sources come first: the search then meets the cheap payments early, and prunes more. */
  sources: readonly Source[];
  /** The price of a raw material, then of a good, on each side. */
  prices: Record<Side, { raw: number; goods: number }>;
}

const BANK_PRICE = 1;
const ANY_RESOURCE: Source = { options: RESOURCES, seller: 'own' };

export function marketOf(place: Place, effects: Effect[] = effectsOf(place.city)): Market {
  const sources: Source[] = [];
  const usual = { raw: TRADE_PRICE, goods: TRADE_PRICE };
  const prices = { left: usual, right: { ...usual } };
  for (const { makes, discount } of effects) {
    if (makes) for (const options of makes) sources.push({ options, seller: 'own' });
    if (discount) for (const side of discount.from) prices[side][discount.on] = 1;
  }
  if (effects.some(({ power }) => power === 'bankResource'))
    sources.push({ options: RESOURCES, seller: 'bank' });
  for (const seller of ['left', 'right'] as const) {
    for (const options of goodsForSale(place[seller])) sources.push({ options, seller });
  }
  return { sources, prices };
}

/** Needing one resource fewer is the same as making one more, of any kind. */
export function withRebate(market: Market): Market {
  return { ...market, sources: [ANY_RESOURCE, ...market.sources] };
}

function priceAt({ prices }: Market, seller: keyof Payment, resource: Resource): number {
  if (seller === 'bank') return BANK_PRICE;
  return prices[seller][(GOODS as readonly Resource[]).includes(resource) ? 'goods' : 'raw'];
}

function beats(a: Payment, b: Payment): boolean {
  return a.left <= b.left && a.right <= b.right && totalOf(a) <= totalOf(b);
}

/**
 * Every way to gather `cost` within `coins` that no other way beats, cheapest first. The search
 * tries each assignment of sources to units, so a source with options is never spent greedily.
 */
export function paymentsFor(cost: readonly Resource[], market: Market, coins: number): Payment[] {
  const needs = [...cost];
  // An own source without options has no better use, which keeps the search small.
  const sources = market.sources.filter(({ options, seller }) => {
    if (seller !== 'own' || options.length > 1) return options.some((unit) => cost.includes(unit));
    const index = needs.findIndex((need) => need === options[0]);
    if (index >= 0) needs.splice(index, 1);
    return false;
  });
  const isTaken = sources.map(() => false);
  let found: Payment[] = [];

  function search(unit: number, firstSource: number, paid: Payment): void {
    if (totalOf(paid) > coins || found.some((other) => beats(other, paid))) return;
    const need = needs[unit];
    if (!need) {
      found = [...found.filter((other) => !beats(paid, other)), paid];
      return;
    }
    sources.forEach(({ options, seller }, index) => {
      if (index < firstSource || isTaken[index] || !options.includes(need)) return;
      const next =
        seller === 'own'
          ? paid
          : { ...paid, [seller]: paid[seller] + priceAt(market, seller, need) };
      isTaken[index] = true;
      // Units of one resource are alike, so they take their sources in order.
      search(unit + 1, needs[unit + 1] === need ? index + 1 : 0, next);
      isTaken[index] = false;
    });
  }

  search(0, 0, NO_PAYMENT);
  return found.sort((a, b) => totalOf(a) - totalOf(b) || a.left - b.left);
}
