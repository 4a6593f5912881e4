import type { CardId } from '../../../src/catalogue/heliopolis/cards';
import { RIVER_SIZE } from '../../../src/catalogue/heliopolis/figures';
import { type Goods, listGoods } from '../../../src/catalogue/heliopolis/goods';
import type { Id } from '../../../src/protocol/action';
import { takeCards } from '../../engine/deck';
import type { Heliopolis, Player } from './state';

/** Fewer than asked when the deck and the discard are both spent. */
export function draw(draft: Heliopolis, count: number): CardId[] {
  return takeCards(draft.deck, count, draft.discard, draft.random);
}

export function refillRiver(draft: Heliopolis): void {
  draft.river.push(...draw(draft, RIVER_SIZE - draft.river.length));
}

/** Removes one copy of a card that an offer named. */
export function takeFrom(cards: CardId[], id: Id): CardId {
  const index = cards.findIndex((card) => card === id);
  const card = cards[index];
  if (!card) throw new Error(`the card ${id} was offered, but is not there`);
  cards.splice(index, 1);
  return card;
}

/** Gains all but the cards, which takes nothing from the table. */
export function collect(player: Player, goods: Goods = {}): void {
  for (const [good, count] of listGoods(goods)) {
    if (good !== 'CARD') player.stock[good] += count;
  }
}

export function gain(draft: Heliopolis, player: Player, goods: Goods = {}): void {
  collect(player, goods);
  if (goods.CARD) player.hand.push(...draw(draft, goods.CARD));
}

export function pay(player: Player, cost: Goods = {}): void {
  for (const [good, count] of listGoods(cost)) {
    if (good !== 'CARD') player.stock[good] -= count;
  }
}
