import type { ConfigProblem } from '../components/portal/notices/ConfigNotice/ConfigNotice';
import type { AppConfig } from '../protocol/config';

const DEFAULTS = { apiBase: '/api', socketPath: '/socket.io', huntBase: '/api', assetsBase: '' };
const TIMEOUT_MS = 20_000;

/** Filled once, before the first render. */
export const config: AppConfig & typeof DEFAULTS = { ...DEFAULTS };

/** The site's address as other devices reach it. */
export function publicOrigin(): string {
  return config.publicUrl ?? location.origin;
}

/** Settles after the first render, when the file could be used without being checked. */
export type ConfigVerdict = Promise<ConfigProblem | undefined>;

async function apply(given: object = {}): Promise<void> {
  Object.assign(
    config,
    Object.fromEntries(Object.entries(given).filter(([, value]) => value !== null)),
  );
  if (config.studio) config.studio = await (await import('./studio')).dress(config.studio);
}

function plainObjectIn(text: string): object | undefined {
  try {
    return text.trimStart().startsWith('{') ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

async function readClosely(text: string, isApplied?: boolean): ConfigVerdict {
  const { readServedConfig } = await import('../protocol/handwritten/config');
  const { value, causes } = readServedConfig(text);
  if (!isApplied) await apply(value);
  return causes.length === 0 ? undefined : { kind: value ? 'mistaken' : 'unreadable', causes };
}

export async function loadConfig(): Promise<{ verdict?: ConfigVerdict }> {
  const known = (problem?: ConfigProblem): { verdict: ConfigVerdict } => ({
    verdict: Promise.resolve(problem),
  });
  try {
    const response = await fetch('/config.json', { signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (response.status === 404) return {};
    if (!response.ok) return known({ kind: 'unfetched', causes: [`HTTP ${response.status}`] });
    const text = await response.text();
    // A static host that has no such file may answer with the app's own page.
    if (text.trimStart().startsWith('<')) return {};
    const given = plainObjectIn(text);
    if (!given) return known(await readClosely(text));
    await apply(given);
    // Only the simulator sets `demo`, and it has checked the file itself.
    return 'demo' in given ? {} : { verdict: readClosely(text, true).catch(() => undefined) };
  } catch {
    return known({ kind: 'unfetched', causes: [] });
  }
}
