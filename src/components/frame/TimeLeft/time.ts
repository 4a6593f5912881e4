import { DAY, HOUR, MINUTE, SECOND } from '../../../catalogue/durations';
import { type GameState, type TableInfo } from '../../../protocol/state';
import type { Text } from '../text';

/** How long before the end a player is warned: a quarter of the limit, from 5 s to an hour. */
export function warningMs(table: TableInfo | undefined): number {
  return Math.min(HOUR, Math.max(5 * SECOND, (table?.turnLimitMs ?? 0) / 4));
}

/** The viewer while their own time runs, or else the player whose time ends first. */
export function mostPressed(state: GameState, userId: string): string | undefined {
  const deadlines = Object.entries(state.table?.deadlines ?? {}).sort(([, a], [, b]) => a - b);
  return (deadlines.find(([id]) => id === userId) ?? deadlines[0])?.[0];
}

/** To the second under an hour, to the minute under a day, and to the hour beyond. */
export function wordTimeLeft(t: Text, leftMs: number): string {
  const ms = Math.ceil(Math.max(0, leftMs) / SECOND) * SECOND;
  const count = (unit: number, within = Infinity): number => Math.floor((ms % within) / unit);
  const padded = (figure: number): string => String(figure).padStart(2, '0');
  if (ms >= DAY) return t('time.days', { days: count(DAY), hours: count(HOUR, DAY) });
  if (ms >= HOUR)
    return t('time.hours', { hours: count(HOUR), minutes: padded(count(MINUTE, HOUR)) });
  return `${count(MINUTE)}:${padded(count(SECOND, MINUTE))}`;
}
