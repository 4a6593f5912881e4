import type { Result } from '../../../src/protocol/state';

export interface Standing extends Omit<Result, 'position'> {
  /** Compared in order when scores are equal; the higher wins. */
  tieBreaks: number[];
}

function compare(a: Standing, b: Standing): number {
  const gaps = b.tieBreaks.map((value, index) => value - (a.tieBreaks[index] ?? 0));
  return [b.score - a.score, ...gaps].find((gap) => gap !== 0) ?? 0;
}

/** Best first. Equals share a place, and the next place is skipped. */
export function rank(standings: Standing[]): Result[] {
  return standings.toSorted(compare).map((standing) => {
    const { tieBreaks, ...result } = standing;
    const ahead = standings.filter((other) => compare(other, standing) < 0);
    return { ...result, position: ahead.length + 1 };
  });
}
