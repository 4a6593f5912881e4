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
