import { isEqual } from '../../src/protocol/patch';

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

/** The path of the first field in which two JSON values differ, as in `board.hands.1`. */
export function firstDifference(
  one: unknown,
  other: unknown,
  path: string[] = [],
): string | undefined {
  if (isEqual(one, other)) return undefined;
  if (!isObject(one) || !isObject(other)) return path.join('.');
  const key = Object.keys({ ...one, ...other }).find((name) => !isEqual(one[name], other[name]));
  return key === undefined ? path.join('.') : firstDifference(one[key], other[key], [...path, key]);
}
