import { type Stat, STATS, type Stats } from '../vocabulary';
import type { Wording } from './wording';

const PRODUCED: readonly Stat[] = ['food', 'resources', 'science', 'culture'];

export const isProduced = (stat: Stat): boolean => PRODUCED.includes(stat);

/** Those that are not 0, always in the same order. */
export function listStats(stats: Stats = {}): [Stat, number][] {
  return STATS.flatMap((stat): [Stat, number][] => (stats[stat] ? [[stat, stats[stat]]] : []));
}

export const signOf = (count: number): string => (count < 0 ? '−' : '+');

function nameStat({ t, w }: Wording, stat: Stat, count: number): string {
  switch (stat) {
    case 'strength':
    case 'happiness':
    case 'colonisation':
    case 'handLimits':
      return w(`stat.${stat}`, { count });
    default:
      return t(`amount.${stat}`, { count });
  }
}

/** "+1 de culture". */
export function signedStats(words: Wording, stats: readonly [Stat, number][]): string[] {
  return stats.map(([stat, count]) => signOf(count) + nameStat(words, stat, Math.abs(count)));
}

/** "+1 de culture par tour, +2 de bonheur". */
export function statsText(words: Wording, stats?: Stats): string {
  const { t, w } = words;
  const all = listStats(stats);
  const produced = signedStats(
    words,
    all.filter(([stat]) => isProduced(stat)),
  );
  return t.list([
    ...(produced.length > 0 ? [w('aTurn', { stats: t.and(produced) })] : []),
    ...signedStats(
      words,
      all.filter(([stat]) => !isProduced(stat)),
    ),
  ]);
}
