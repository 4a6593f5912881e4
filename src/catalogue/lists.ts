export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function mean(numbers: readonly number[]): number {
  return sum(numbers) / numbers.length;
}

/** 0, 1, … `length` − 1. */
export function range(length: number): number[] {
  return Array.from({ length }, (_item, index) => index);
}

/** The item at an index that must exist. */
export function at<T>(list: readonly T[], index: number): T {
  const item = list[index];
  if (item === undefined) throw new RangeError(`no item at index ${index}`);
  return item;
}

/** The first item with the highest score. */
export function maxBy<T>(list: readonly T[], score: (item: T) => number): T | undefined {
  let best: T | undefined;
  let bestScore = -Infinity;
  for (const item of list) {
    const itemScore = score(item);
    if (best === undefined || itemScore > bestScore) [best, bestScore] = [item, itemScore];
  }
  return best;
}

export function occurrences<T>(list: readonly T[], item: T): number {
  return list.filter((other) => other === item).length;
}
