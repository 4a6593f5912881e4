import type { Action } from '../../protocol/action';
import { isEqual } from '../../protocol/patch';
import type { Guide } from './guide';

/** Leaves out what a bot and a panel may put differently: the order of a list, and counts of 0. */
function essenceOf(value: unknown): unknown {
  if (Array.isArray(value)) return value.map((item) => JSON.stringify(item)).sort();
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, field]) => (field ? [[key, essenceOf(field)]] : [])),
  );
}

export function isSameMove<A extends Action>(
  { readMove }: Pick<Guide<never, A>, 'readMove'>,
  phase: string,
  a: A,
  b: A,
): boolean {
  return isEqual(essenceOf(readMove(phase, a)), essenceOf(readMove(phase, b)));
}
