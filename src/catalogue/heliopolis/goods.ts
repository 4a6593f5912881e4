import { RESOURCES } from '../../protocol/heliopolis';

/** Everything that can be gained. A CARD is drawn from the deck. */
export const GOODS = [...RESOURCES, 'FAITH', 'RUBY', 'CARD', 'POINTS'] as const;
export type Good = (typeof GOODS)[number];
export type Goods = Partial<Record<Good, number>>;

export function isGood(name: string | undefined): name is Good {
  return GOODS.some((good) => good === name);
}

/** The goods of which there is some, in the usual order. */
export function listGoods(goods: Goods): [Good, number][] {
  return GOODS.filter((good) => goods[good]).map((good) => [good, goods[good] ?? 0]);
}
