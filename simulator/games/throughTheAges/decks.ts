import {
  cardOf,
  CIVIL_CARDS,
  isOfKind,
  MILITARY_CARDS,
} from '../../../src/catalogue/throughTheAges/cards';
import { forPlayers } from '../../../src/catalogue/throughTheAges/figures';
import type { Card } from '../../../src/catalogue/throughTheAges/vocabulary';
import { takeCards } from '../../engine/deck';
import { shuffled } from '../../engine/random';
import { type Ages, isFinalAge, type Player, seatsInPlay } from './state';

export function deckOf(cards: readonly Card[], level: number, players: number): string[] {
  return cards
    .filter((card) => card.level === level)
    .flatMap(({ id, copies }) => Array<string>(forPlayers(copies, players)).fill(id));
}

const PEACEFUL_CARDS = MILITARY_CARDS.filter((card) => !isOfKind(card, 'aggression', 'war'));

/** Puts away what is left of the decks, and makes the current age's for the players left. */
export function changeDecks(draft: Ages): void {
  draft.gone.push(...draft.civilDeck.splice(0));
  draft.boxed.push(...draft.militaryDeck.splice(0), ...draft.discards.splice(0));
  if (isFinalAge(draft)) return;
  const players = seatsInPlay(draft).length;
  const military = draft.options.peaceful ? PEACEFUL_CARDS : MILITARY_CARDS;
  draft.dealtFor.push(players);
  draft.civilDeck = shuffled(draft.random, deckOf(CIVIL_CARDS, draft.age, players));
  draft.militaryDeck = shuffled(draft.random, deckOf(military, draft.age, players));
}

/** Gives how many there were to draw. */
export function drawMilitary(draft: Ages, player: Player, count: number): number {
  const cards = takeCards(draft.militaryDeck, count, draft.discards, draft.random);
  player.militaryHand.push(...cards);
  return cards.length;
}

/** Takes one copy of a card out of a pile. */
export function pull(pile: string[], card: string): string {
  const index = pile.indexOf(card);
  if (index < 0) throw new Error(`"${card}" is not there`);
  pile.splice(index, 1);
  return card;
}

export function discardMilitary(draft: Ages, player: Player, cards: readonly string[]): void {
  for (const card of [...cards]) {
    const pile = cardOf(card).level === draft.age ? draft.discards : draft.boxed;
    pile.push(pull(player.militaryHand, card));
  }
}
