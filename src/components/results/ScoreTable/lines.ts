import { sum } from '../../../catalogue/lists';
import type { Result } from '../../../protocol/state';

export interface Line {
  label: string;
  /** By player. A tie-break has none for those who are not tied. */
  values: (number | undefined)[];
}

export interface Lines {
  /** What adds up to the scores. */
  categories: Line[];
  /** The name of the score, where a single line is all of it. */
  scoreLabel?: string;
  /** What breaks ties, or only explains the scores. */
  others: Line[];
}

/** The players' breakdowns, side by side. */
export function linesOf(results: Pick<Result, 'score' | 'breakdown'>[]): Lines {
  const labels = results.flatMap(({ breakdown = [] }) => breakdown.map(({ label }) => label));
  const lines = [...new Set(labels)].map((label) => ({
    label,
    values: results.map(({ breakdown }) => breakdown?.find((line) => line.label === label)?.value),
  }));
  const addsUp = (count: number): boolean =>
    results.every(
      ({ score }, player) =>
        sum(lines.slice(0, count).map(({ values }) => values[player] ?? NaN)) === score,
    );
  const count = lines.map((_line, index) => addsUp(index + 1)).lastIndexOf(true) + 1;
  const others = lines.slice(count);
  return count === 1
    ? { categories: [], scoreLabel: lines[0]?.label, others }
    : { categories: lines.slice(0, count), others };
}

/** The highest value, unless it is worth nothing or nobody has less. */
export function bestOf({ values }: Line): number | undefined {
  const known = values.filter((value) => value !== undefined);
  const best = Math.max(...known);
  return best > 0 && known.some((value) => value < best) ? best : undefined;
}
