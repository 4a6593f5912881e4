import type { Action } from '../../../protocol/action';

function sortKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/**
 * A decision by value; empty when there is none. Phrases only restate the texts, so a selection
 * that was stored before a server sent them is still found.
 */
export function decisionKey(phase: string, actions: readonly Action[]): string {
  if (actions.length === 0) return '';
  return JSON.stringify([phase, actions.map(({ phrases, ...action }) => action)], sortKeys);
}
