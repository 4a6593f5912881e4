import type { GameDate } from '../../protocol/rest';

const SHORT = { day: '2-digit', month: '2-digit', year: '2-digit' } as const;
/** A history has up to 200 dates, and making a format costs far more than using it. */
const formats = new Map<string, Intl.DateTimeFormat>();

/** dd/mm/yy, or as `locale` orders it. Empty for a date that a server got wrong. */
export function formatDate({ day, month, year }: GameDate, locale: string): string {
  const date = new Date(year, month - 1, day);
  if (Number.isNaN(date.getTime())) return '';
  const format = formats.get(locale) ?? new Intl.DateTimeFormat(locale, SHORT);
  formats.set(locale, format);
  return format.format(date);
}

/** Games of one day keep the order they came in. */
export function newestFirst<T extends GameDate>(games: readonly T[]): T[] {
  return [...games].sort((a, b) => b.year - a.year || b.month - a.month || b.day - a.day);
}
