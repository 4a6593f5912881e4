import { type CardId, DECK, DECK_WITHOUT_THEFT } from '../../../../src/catalogue/heliopolis/cards';
import { at } from '../../../../src/catalogue/lists';
import { type Random, shuffled } from '../../../engine/random';
import type { Heliopolis } from '../state';
import { takeFrom } from '../supply';

function hiddenPiles({ deck, discard, players }: Heliopolis, seat: number): CardId[][] {
  return [deck, discard, ...players.toSpliced(seat, 1).map(({ hand }) => hand)];
}

/** The cards that are not in sight, in the catalogue's order. */
function unseenCards({ options, river, players }: Heliopolis, seat: number): CardId[] {
  const cards = [...(options.theft ? DECK : DECK_WITHOUT_THEFT)];
  const seen = [river, at(players, seat).hand, ...players.map(({ buildings }) => buildings)].flat();
  for (const id of seen) if (cards.includes(id)) takeFrom(cards, id);
  return cards;
}

export function conceal(draft: Heliopolis, seat: number): void {
  for (const pile of hiddenPiles(draft, seat)) pile.fill(at(DECK, 0));
}

export function imagine(draft: Heliopolis, seat: number, random: Random): void {
  const cards = shuffled(random, unseenCards(draft, seat));
  for (const pile of hiddenPiles(draft, seat))
    pile.splice(0, pile.length, ...cards.splice(0, pile.length));
}
