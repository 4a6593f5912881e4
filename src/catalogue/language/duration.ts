import { DAY, HOUR, MINUTE, SECOND } from '../durations';

const UNITS = [
  ['day', DAY],
  ['hour', HOUR],
  ['minute', MINUTE],
  ['second', SECOND],
] as const;

function inUnit(language: string, count: number, unit: string): string {
  const unitDisplay = unit === 'day' ? 'long' : 'short';
  return new Intl.NumberFormat(language, { style: 'unit', unit, unitDisplay }).format(count);
}

/** In the largest unit that measures it exactly: "90 sec", "1 day". */
export function exactDuration(language: string, ms: number): string {
  const [unit, size] = UNITS.find(([, size]) => ms % size === 0) ?? UNITS[3];
  return inUnit(language, ms / size, unit);
}

/** Rounded down, to a minute at least, in the largest unit of which there are three: "71 hr", "3 days". */
export function roughDuration(language: string, ms: number): string {
  const [unit, size] = UNITS.slice(0, 2).find(([, size]) => ms >= 3 * size) ?? UNITS[2];
  return inUnit(language, Math.max(1, Math.floor(ms / size)), unit);
}
