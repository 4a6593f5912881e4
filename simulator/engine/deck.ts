import { nextFraction, type Random, shuffled } from './random';

/** Takes cards off the end of a draft's deck. A short deck first gets the discards, shuffled, beneath it. */
export function takeCards<T>(deck: T[], count: number, discards: T[], random: Random): T[] {
  if (deck.length < count) {
    // Shuffling one card takes no chance, and undo would see no trace of its being drawn.
    if (discards.length === 1) nextFraction(random);
    deck.unshift(...shuffled(random, discards.splice(0)));
  }
  return deck.splice(Math.max(0, deck.length - count));
}

/** Shuffles a draft's piles together, and keeps their sizes. The outcome forgets which held what. */
export function mixPiles<T>(piles: T[][], random: Random): void {
  const named = piles.flat().map((card) => ({ card, name: JSON.stringify(card) }));
  const sorted = named.sort((a, b) => Number(a.name > b.name) - Number(a.name < b.name));
  const cards = shuffled(random, sorted).map(({ card }) => card);
  for (const pile of piles) pile.splice(0, pile.length, ...cards.splice(0, pile.length));
}
