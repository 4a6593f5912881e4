import type { RoundUnit } from '../../catalogue/definition';
import type { Result } from '../../protocol/state';
import type { ResultsText } from './text';

function durationOf(t: ResultsText, durationMs: number): string {
  const minutes = Math.max(1, Math.round(durationMs / 60_000));
  const hours = Math.floor(minutes / 60);
  if (hours === 0) return t('minutes', { minutes });
  if (hours >= 48) return t('days', { days: Math.round(hours / 24) });
  return t('hours', { hours, minutes: String(minutes % 60).padStart(2, '0') });
}

/** "11 générations · 1 h 24", or as much of it as is known. */
export function lengthOf(
  t: ResultsText,
  { rounds, durationMs }: Pick<Result, 'rounds' | 'durationMs'>,
  unit: RoundUnit = 'round',
): string {
  return [
    ...(rounds === undefined ? [] : [t(`rounds.${unit}`, { count: rounds })]),
    ...(durationMs === undefined ? [] : [durationOf(t, durationMs)]),
  ].join(' · ');
}
