import { type Goods, listGoods } from '../../../src/catalogue/heliopolis/goods';
import { say } from '../../../src/catalogue/heliopolis/phrases';
import type { HeliopolisAction } from '../../../src/protocol/heliopolis';
import type { Phrase } from '../../../src/protocol/phrase';
import type { Player } from './state';

export const PASS = { class: 'model.actions.ActionPass', phrases: { name: say('offer.pass') } };

/** Keeps the phrases that the offer has, such as its name. */
export function forbidden(offer: HeliopolisAction, reason: Phrase): HeliopolisAction {
  return { ...offer, ok: false, phrases: { ...offer.phrases, reason } };
}

/** Undefined when the player can pay. */
export function shortfall({ stock }: Player, cost: Goods = {}): Goods | undefined {
  const missing: Goods = {};
  for (const [good, count] of listGoods(cost)) {
    if (good !== 'CARD' && stock[good] < count) missing[good] = count - stock[good];
  }
  return Object.keys(missing).length > 0 ? missing : undefined;
}

/** Allows an offer that the player can pay for, and else says what is missing. */
export function ifAffordable(
  player: Player,
  cost: Goods | undefined,
  offer: HeliopolisAction,
): HeliopolisAction {
  const goods = shortfall(player, cost);
  return goods ? forbidden(offer, say('reason.short', { goods })) : { ...offer, ok: true };
}

export function distinct<T>(items: readonly T[]): T[] {
  return [...new Set(items)];
}
