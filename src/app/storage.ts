import type { Alert } from '../components/frame/AlertSettings/AlertSettings';

export interface Stored<T> {
  read: () => T | undefined;
  /** Undefined removes it. */
  write: (value: T | undefined) => void;
}

/**
 * One versioned value in the browser's storage, which may be missing, full or damaged.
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
        const { version: found, ...value } = JSON.parse(window[area].getItem(key) ?? '{}');
        return found === version ? (value as T) : undefined;
      } catch {
        return undefined;
      }
    },
    write(value) {
      try {
        if (value === undefined) window[area].removeItem(key);
        else window[area].setItem(key, JSON.stringify({ version, ...value }));
      } catch {
        // The value then lasts as long as the page.
      }
    },
  };
}

/** The turn alerts that were chosen. Here, since the lobby sets one without a table's code. */
export const savedAlerts = stored<Partial<Record<Alert, boolean>>>('localStorage', 'tablee.alerts');

/** What must not be left to the next person at this browser: the hunt's keys, a selection, chat marks. */
const PERSONAL_KEY = /^tablee\.(hunt|draft|chat)/;

export function forgetPersonalValues(): void {
  for (const area of ['localStorage', 'sessionStorage'] as const) {
    try {
      for (const key of Object.keys(window[area]))
        if (PERSONAL_KEY.test(key)) window[area].removeItem(key);
    } catch {
      // Without storage, nothing was kept.
    }
  }
}
