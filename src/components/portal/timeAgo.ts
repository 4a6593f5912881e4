const MINUTE_MS = 60_000;
const UNITS = [
  ['day', 24 * 60 * MINUTE_MS],
  ['hour', 60 * MINUTE_MS],
  ['minute', MINUTE_MS],
] as const;

/** "3 hours ago", in the largest whole unit. */
export function timeAgo(time: number, now: number, locale: string): string {
  const elapsed = Math.max(0, now - time);
  const [unit, length] = UNITS.find(([, ms]) => elapsed >= ms) ?? ['second', 1000];
  return new Intl.RelativeTimeFormat(locale).format(
    -Math.max(1, Math.floor(elapsed / length)),
    unit,
  );
}
