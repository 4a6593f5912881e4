import { enumerate, plural } from '../../../src/catalogue/french';
import { cardName, cardOf } from '../../../src/catalogue/terraforming/cards';
import { showsFloater } from '../../../src/catalogue/terraforming/traits';
import type { Tag } from '../../../src/catalogue/terraforming/vocabulary';
import { takeCards } from '../../engine/deck';
import { note, say } from '../../engine/journal';
import { playerAt, type Terraforming } from './state';

export function cardsLeft(state: Terraforming): number {
  return state.deck.length + state.discards.length;
}

/** Fewer than `count` once the deck and the discards have both run out. */
export function deal(draft: Terraforming, count: number): string[] {
  return takeCards(draft.deck, count, draft.discards, draft.random).reverse();
}

/** Puts cards in a hand. The others only read how many. */
export function takeInHand(draft: Terraforming, seat: number, cards: string[], verb: string): void {
  if (cards.length === 0) return;
  playerAt(draft, seat).hand.push(...cards);
  note(draft, seat, [`${verb} `, plural(cards.length, 'carte')], {
    secret: { parts: [`${verb} `, enumerate(cards.map(cardName))] },
  });
}

export function drawCards(draft: Terraforming, seat: number, count: number): void {
  takeInHand(draft, seat, deal(draft, count), 'pioche');
}

/** A wild tag is nothing until it is in play. */
function matches(id: string, wanted: Tag | 'floater'): boolean {
  const card = cardOf(id);
  return wanted === 'floater' ? showsFloater(card) : card.tags.includes(wanted);
}

/** Turns cards over for all to see until enough match, and discards the others. */
export function digFor(
  draft: Terraforming,
  seat: number,
  count: number,
  wanted: Tag | 'floater',
): void {
  const found: string[] = [];
  const rejected: string[] = [];
  while (found.length < count && cardsLeft(draft) > 0) {
    for (const id of deal(draft, 1)) (matches(id, wanted) ? found : rejected).push(id);
  }
  draft.discards.push(...rejected);
  playerAt(draft, seat).hand.push(...found);
  if (found.length > 0) note(draft, seat, say`révèle et garde ${enumerate(found.map(cardName))}`);
}

export function without(cards: readonly string[], removed: readonly unknown[]): string[] {
  return cards.filter((id) => !removed.includes(id));
}

/** What a client picked, provided that each is among `cards`, and only once. */
export function pickedAmong(
  cards: readonly string[],
  picked: readonly unknown[] = [],
): string[] | undefined {
  const ids = [...new Set(picked.map(String))];
  return ids.length === picked.length && ids.every((id) => cards.includes(id)) ? ids : undefined;
}
