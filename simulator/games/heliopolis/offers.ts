import { describeGoods, type Goods, listGoods } from '../../../src/catalogue/heliopolis/goods';
import type { HeliopolisAction } from '../../../src/protocol/heliopolis';
import type { Player } from './state';

export const PASS = { class: 'model.actions.ActionPass', name: 'Passer' };

type Verdict = Pick<HeliopolisAction, 'ok' | 'reason'>;

export function forbidden(reason: string): Verdict {
  return { ok: false, reason };
}

/** Allows an offer that the player can pay for, and else says what is missing. */
export function ifAffordable({ stock }: Player, cost: Goods = {}): Verdict {
  const missing: Goods = {};
  for (const [good, count] of listGoods(cost)) {
    if (good !== 'CARD' && stock[good] < count) missing[good] = count - stock[good];
  }
  return Object.keys(missing).length === 0
    ? { ok: true }
    : forbidden(`Il manque ${describeGoods(missing)}`);
}

export function distinct<T>(items: readonly T[]): T[] {
  return [...new Set(items)];
}
