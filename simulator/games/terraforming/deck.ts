import { cardOf } from '../../../src/catalogue/terraforming/cards';
import { say } from '../../../src/catalogue/terraforming/phrases';
import { showsFloater } from '../../../src/catalogue/terraforming/traits';
import type { Tag } from '../../../src/catalogue/terraforming/vocabulary';
import { takeCards } from '../../engine/deck';
import { note } from '../../engine/journal';
import { objection } from '../../engine/objection';
import { playerAt, type Terraforming } from './state';

export function cardsLeft(state: Terraforming): number {
  return state.deck.length + state.discards.length;
}

/** Fewer than `count` once the deck and the discards have both run out. */
export function deal(draft: Terraforming, count: number): string[] {
  return takeCards(draft.deck, count, draft.discards, draft.random).reverse();
}

/** Puts cards in a hand. The others only read how many. */
export function takeInHand(
  draft: Terraforming,
  seat: number,
  cards: string[],
  how: 'draws' | 'keeps' | 'buys',
): void {
  if (cards.length === 0) return;
  playerAt(draft, seat).hand.push(...cards);
  note(draft, seat, say(how, { count: cards.length }), {
    secret: { phrase: say(`${how}.secret`, { cards: [...cards] }) },
  });
}

export function drawCards(draft: Terraforming, seat: number, count: number): void {
  takeInHand(draft, seat, deal(draft, count), 'draws');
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
  if (found.length > 0) note(draft, seat, say('revealsAndKeeps', { cards: found }));
}

export function without(cards: readonly string[], removed: readonly string[]): string[] {
  return cards.filter((id) => !removed.includes(id));
}

export const BAD_SELECTION = objection('BadSelection', say('refusal.badSelection'));

/** Whether each card that a client picked is among `cards`, and picked only once. */
export function isSelectionAmong(cards: readonly string[], picked: readonly string[]): boolean {
  return new Set(picked).size === picked.length && picked.every((id) => cards.includes(id));
}
