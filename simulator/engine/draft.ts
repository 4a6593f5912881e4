import type { GameCore } from './state';

/** On plain JSON, several times faster than `structuredClone`, and a move takes a third of Immer's time. */
export function clone<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(clone) as T;
  const copy = { ...value };
  for (const key in copy) {
    if (typeof copy[key] === 'object') copy[key] = clone(copy[key]);
  }
  return copy;
}

/** A copy that a move may change freely. Journal entries never change, so they are shared. */
export function draftOf<S extends GameCore>(state: S): S {
  const draft = clone<S>({ ...state, journal: [] });
  draft.journal = [...state.journal];
  return draft;
}
