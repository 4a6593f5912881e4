import type { Alert } from '../components/frame/AlertSettings/AlertSettings';

export interface Stored<T> {
  read: () => T | undefined;
  /** Undefined removes it. */
  write: (value: T | undefined) => void;
}

/** What storage would not take, by key. It lasts as long as the page. */
const unsaved = new Map<string, string>();

export const isUnsaved = (key: string): boolean => unsaved.has(key);

/**
 * One versioned value in the browser's storage, which may be blocked, full or damaged.
 * Whoever raises a `version` must first read the older one here, or users lose the value.
 */
export function stored<T extends object>(
  area: 'localStorage' | 'sessionStorage',
  key: string,
  version = 1,
): Stored<T> {
  return {
    read() {
      try {
        const json = unsaved.get(key) ?? window[area].getItem(key);
        const { version: found, ...value } = JSON.parse(json ?? '{}');
        return found === version ? (value as T) : undefined;
      } catch {
        return undefined;
      }
    },
    write(value) {
      const json = value && JSON.stringify({ version, ...value });
      unsaved.delete(key);
      try {
        if (json) window[area].setItem(key, json);
        else window[area].removeItem(key);
      } catch {
        if (json) unsaved.set(key, json);
      }
    },
  };
}

/** The turn alerts that were chosen. Here, since the lobby sets one without a table's code. */
export const savedAlerts = stored<Partial<Record<Alert, boolean>>>('localStorage', 'tablee.alerts');

/** What must not be left to the next person at this browser: the hunt's keys, a selection, chat marks. */
const PERSONAL_KEY = /^tablee\.(hunt|draft|chat)/;

export function forgetPersonalValues(): void {
  for (const key of unsaved.keys()) if (PERSONAL_KEY.test(key)) unsaved.delete(key);
  for (const area of ['localStorage', 'sessionStorage'] as const) {
    try {
      for (const key of Object.keys(window[area]))
        if (PERSONAL_KEY.test(key)) window[area].removeItem(key);
    } catch {
      // Without storage, nothing was kept.
    }
  }
}

/** Reloads the page, and hands it what storage would not take: a guest has no other way back in. */
export function reloadKeepingValues(): void {
  if (unsaved.size > 0) history.replaceState({ ...history.state, unsaved: [...unsaved] }, '');
  location.reload();
}

/** Takes over from `reloadKeepingValues`, and leaves no token in the browser's history. */
export function takeKeptValues(): void {
  const { unsaved: kept, ...state } = history.state ?? {};
  if (!kept) return;
  for (const [key, json] of kept) unsaved.set(key, json);
  history.replaceState(state, '');
}
