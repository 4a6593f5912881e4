import type { AppConfig } from '../protocol/config';

const DEFAULTS = { apiBase: '/api', socketPath: '/socket.io', huntBase: '/api', assetsBase: '' };

/** Filled once, before the first render. */
export const config: AppConfig & typeof DEFAULTS = { ...DEFAULTS };

export async function loadConfig(): Promise<void> {
  try {
    const response = await fetch('/config.json');
    const given: object = response.ok ? await response.json() : {};
    Object.assign(
      config,
      Object.fromEntries(Object.entries(given).filter(([, value]) => value !== null)),
    );
  } catch {
    // A static host may have no such file, or answer with the app's own page.
  }
}
