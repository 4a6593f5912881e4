import type { CorporationResults } from '../../../protocol/statistics';
import type { STATISTICS_TEXT } from '../text/statistics/text';

export const UNKNOWN = '—';

type Figure = number | null | undefined;

const isKnown = (value: Figure): value is number => Number.isFinite(value);

export function formatNumber(value: Figure, locale: string, decimals = 0): string {
  if (!isKnown(value)) return UNKNOWN;
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return value.toLocaleString(locale, digits);
}

export function formatDuration(t: typeof STATISTICS_TEXT.french, ms: Figure): string {
  if (!isKnown(ms)) return UNKNOWN;
  const seconds = Math.round(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  if (minutes === 0) return t('duration.seconds', { seconds });
  if (minutes < 60) return t('duration.minutes', { minutes, seconds: seconds % 60 });
  return t('duration.hours', { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
}

export function alphabetically<User extends { username: string }>(
  users: User[],
  language: string,
): User[] {
  const { compare } = new Intl.Collator(language, { sensitivity: 'accent' });
  return [...users].sort((a, b) => compare(a.username, b.username));
}

/** By win ratio, then by games played. */
export function bestCorporationsFirst(
  corporations: Record<string, CorporationResults>,
): (CorporationResults & { name: string })[] {
  return Object.entries(corporations)
    .map(([name, results]) => ({ name, ...results }))
    .filter(({ nbPlayed }) => nbPlayed > 0)
    .sort((a, b) => b.nbWin / b.nbPlayed - a.nbWin / a.nbPlayed || b.nbPlayed - a.nbPlayed);
}
