import { type CardId, CARDS } from '../../../../src/catalogue/heliopolis/cards';
import * as figures from '../../../../src/catalogue/heliopolis/figures';
import { maxBy, sum } from '../../../../src/catalogue/lists';
import { type God, GODS, type Material } from '../../../../src/protocol/heliopolis';
import type { Prices } from './Prices';

/** Something to take or to give up, and what the player gains by it. */
export interface Deal<T> {
  terms: T;
  worth: number;
}

export function bestOf(deals: Deal<unknown>[]): number {
  return deals.reduce((best, { worth }) => Math.max(best, worth), 0);
}

/** The best bargain of the river, then the best two, and so on as far as gold and room allow. */
export function baskets(prices: Prices, limit: number): Deal<number[]>[] {
  const { state, player } = prices;
  const most = Math.min(limit, Math.max(1, figures.HAND_LIMIT - player.hand.length));
  const bargains = state.river
    .map((id, position) => ({
      id,
      position,
      gain: prices.card(id) + prices.change('GOLD', -position),
    }))
    .sort((a, b) => b.gain - a.gain);
  const deals: Deal<number[]>[] = [];
  let [positions, cards, gold] = [[] as number[], 0, 0];
  for (const { id, position } of bargains) {
    if (positions.length >= most || gold + position > player.stock.GOLD) continue;
    positions = [...positions, position];
    cards += prices.card(id);
    gold += position;
    deals.push({
      terms: positions,
      worth: cards + prices.change('GOLD', -gold) + prices.room(positions.length),
    });
  }
  return deals;
}

/** What paying to lift the market's limit would lead to. Nothing, without a larger basket. */
export function unlimitedWorth(prices: Prices): number {
  const best = maxBy(baskets(prices, Infinity), ({ worth }) => worth);
  if (!best || best.terms.length <= figures.MARKET_CARDS) return -Infinity;
  return best.worth + prices.change('PAPYRUS', -figures.UNLIMITED_PAPYRUS);
}

export type Lots = Partial<Record<Material, number>>;

/** One lot, two… made of the units that would be missed least. */
export function sales(
  prices: Prices,
  materials: readonly Material[],
  most = Infinity,
): Deal<Lots>[] {
  const { stock } = prices.player;
  const lots = Math.min(
    most,
    Math.floor(sum(materials.map((name) => stock[name])) / figures.LOT_SIZE),
  );
  if (lots === 0) return [];
  const sold: Lots = Object.fromEntries(materials.map((name) => [name, 0]));
  const spareness = (name: Material): number => {
    const left = stock[name] - (sold[name] ?? 0);
    return left > 0 ? prices.stock(name, left - 1) - prices.stock(name, left) : -Infinity;
  };
  const deals: Deal<Lots>[] = [];
  for (let lot = 1; lot <= lots; lot++) {
    for (let unit = 0; unit < figures.LOT_SIZE; unit++) {
      const name = maxBy(materials, spareness);
      if (name) sold[name] = (sold[name] ?? 0) + 1;
    }
    deals.push({ terms: { ...sold }, worth: lot * figures.LOT_POINTS + prices.goods(sold, -1) });
  }
  return deals;
}

/** For each god and for all four, the sacrifice of the cards that would be missed least. */
export function sacrifices(prices: Prices, hand = prices.player.hand): Deal<CardId[]>[] {
  if (hand.length < figures.SAME_SYMBOLS) return [];
  const spareFirst = hand.toSorted((a, b) => prices.card(a) - prices.card(b));
  const favour = (god: God): number => prices.goods(figures.FAVOURS[god]);
  const deal = (cards: CardId[], reward: number): Deal<CardId[]> => ({
    terms: cards,
    worth: reward - sum(cards.map((id) => prices.card(id))) + prices.room(-cards.length),
  });
  const deals: Deal<CardId[]>[] = [];
  const oneOfEach: CardId[] = [];
  for (const god of GODS) {
    const cards = spareFirst.filter((id) => CARDS[id].god === god).slice(0, figures.SAME_SYMBOLS);
    if (cards[0]) oneOfEach.push(cards[0]);
    if (cards.length === figures.SAME_SYMBOLS)
      deals.push(deal(cards, Math.max(figures.SAME_SYMBOLS_POINTS, favour(god))));
  }
  if (oneOfEach.length === figures.DIFFERENT_SYMBOLS) {
    const bestFavour = figures.PANTHEON_POINTS + Math.max(...GODS.map(favour));
    deals.push(deal(oneOfEach, Math.max(figures.DIFFERENT_SYMBOLS_POINTS, bestFavour)));
  }
  return deals;
}
