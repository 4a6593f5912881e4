/**
 * The change from one JSON value to another:
 * - `[value]` replaces it;
 * - `{key: patch}` edits an object, where `0` removes the key;
 * - `[drop, length, {index: patch}]` edits a list after dropping its first `drop` items.
 *
 * JSON Patch would rewrite every entry of a journal that slides by one, at every move.
 */
export type Patch = [unknown] | Edits | [number, number, Edits];
export interface Edits {
  [key: string]: Patch | 0;
}

type Fields = Record<string, unknown>;

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Whether two JSON values are equal, whatever the order of their keys. */
export function isEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => isEqual(item, b[index]));
  }
  if (!isFields(a) || !isFields(b)) return false;
  for (const key in a) if (!isEqual(a[key], b[key])) return false;
  for (const key in b) if (a[key] === undefined && b[key] !== undefined) return false;
  return true;
}

/** The only functions here are those that every object inherits, such as `constructor`. */
const isMissing = (value: unknown): boolean => value === undefined || typeof value === 'function';

function diffFields(before: Fields, after: Fields): Edits | undefined {
  let edits: Edits | undefined;
  let kept = 0;
  for (const key in after) {
    const value = after[key];
    if (value === undefined) continue;
    const former = before[key];
    if (!isMissing(former)) kept += 1;
    const patch = former !== value && diff(former, value);
    if (patch) (edits ??= {})[key] = patch;
  }
  if (kept === Object.keys(before).length) return edits;
  for (const key in before) {
    if (before[key] !== undefined && isMissing(after[key])) (edits ??= {})[key] = 0;
  }
  return edits;
}

function diffLists(before: unknown[], after: unknown[]): Patch | undefined {
  const slidesBy = (count: number): boolean =>
    isEqual(before[count], after[0]) && isEqual(before.at(-1), after[before.length - 1 - count]);
  const drop = Math.max(
    0,
    before.findIndex((_item, index) => slidesBy(index)),
  );
  let edits: Edits | undefined;
  for (let index = 0; index < after.length; index++) {
    const patch = diff(before[index + drop], after[index]);
    if (patch) (edits ??= {})[index] = patch;
  }
  if (!edits && drop === 0 && before.length === after.length) return undefined;
  return [drop, after.length, edits ?? {}];
}

/** The patch from `before` to `after`, or undefined when they are equal. */
export function diff(before: unknown, after: unknown): Patch | undefined {
  if (before === after) return undefined;
  if (Array.isArray(before) && Array.isArray(after)) return diffLists(before, after);
  if (isFields(before) && isFields(after)) return diffFields(before, after);
  return [after];
}

function patchList(before: unknown[], [drop, length, edits]: [number, number, Edits]): unknown[] {
  if (!(length <= before.length - drop + Object.keys(edits).length)) {
    throw new TypeError('a patch leaves gaps in a list');
  }
  return Array.from({ length }, (_item, index) => {
    const patch = edits[index];
    return patch ? applyPatch(before[index + drop], patch) : before[index + drop];
  });
}

/** A patched copy, which shares its unchanged parts with `before`. Throws on a misfit. */
export function applyPatch(before: unknown, patch: Patch): unknown {
  if (Array.isArray(patch)) {
    if (patch.length === 1) return patch[0];
    if (Array.isArray(before) && isFields(patch[2])) return patchList(before, patch);
  } else if (isFields(before) && isFields(patch)) {
    const after = new Map(Object.entries(before));
    for (const [key, edit] of Object.entries(patch)) {
      if (edit === 0) after.delete(key);
      else after.set(key, applyPatch(after.get(key), edit));
    }
    return Object.fromEntries(after);
  }
  throw new TypeError('a patch does not fit the value before it');
}
