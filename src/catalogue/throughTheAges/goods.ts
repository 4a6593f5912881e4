import { type Good, GOODS, type Goods } from '../../protocol/throughTheAges';

/** Those that are not 0, always in the same order. */
export function listGoods(goods: Goods): [Good, number][] {
  const list: [Good, number][] = [];
  for (const good of GOODS) if (goods[good]) list.push([good, goods[good]]);
  return list;
}

export function mapGoods(goods: Goods, change: (count: number, good: Good) => number): Goods {
  const changed: Goods = {};
  for (const [good, count] of listGoods(goods)) {
    const result = change(count, good);
    if (result !== 0) changed[good] = result;
  }
  return changed;
}
