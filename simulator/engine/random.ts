import { sha256 } from '@noble/hashes/sha2.js';
import { at } from '../../src/catalogue/lists';

/** The state of an sfc32 generator. Drawing advances it in place. */
export type Random = [number, number, number, number];

export function createRandom(seed: string): Random {
  const digest = new DataView(sha256(new TextEncoder().encode(seed)).buffer);
  const word = (index: number): number => digest.getInt32(index * 4, true);
  return [word(0), word(1), word(2), word(3)];
}

/** A number in [0, 1). */
export function nextFraction(random: Random): number {
  const [a, b, c, counter] = random;
  const result = (a + b + counter) | 0;
  random[0] = b ^ (b >>> 9);
  random[1] = (c + (c << 3)) | 0;
  random[2] = (((c << 21) | (c >>> 11)) + result) | 0;
  random[3] = (counter + 1) | 0;
  return (result >>> 0) / 2 ** 32;
}

/** Another generator, drawn from this one. */
export function forkRandom(random: Random): Random {
  const word = (): number => (nextFraction(random) * 2 ** 32) | 0;
  return [word(), word(), word(), word()];
}

/** A whole number in [0, `bound`). */
export function nextInteger(random: Random, bound: number): number {
  return Math.floor(nextFraction(random) * bound);
}

export function pick<T>(random: Random, items: readonly T[]): T {
  return at(items, nextInteger(random, items.length));
}

export function shuffled<T>(random: Random, items: readonly T[]): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = nextInteger(random, last + 1);
    [result[last], result[other]] = [at(result, other), at(result, last)];
  }
  return result;
}
