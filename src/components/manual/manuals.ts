import type { GameKey } from '../../protocol/games';
import type { Manual } from './manual';

const LOADERS: Record<GameKey, (() => Promise<{ manual: Manual }>) | undefined> = {
  heliopolis: () => import('../heliopolis/manual/manual'),
  megawatt: () => import('../megawatt/manual/manual'),
  sevenWonders: () => import('../sevenWonders/manual/manual'),
  terraforming: () => import('../terraforming/manual/manual'),
  throughTheAges: undefined,
};

const loading = new Map<GameKey, Promise<Manual | undefined>>();

async function fetchManual(gamekey: GameKey): Promise<Manual | undefined> {
  return (await LOADERS[gamekey]?.())?.manual;
}

/** Fetches a game's rules; a preview has none. Always the same promise, as React's `use` requires. */
export function loadManual(gamekey: GameKey): Promise<Manual | undefined> {
  const manual = loading.get(gamekey) ?? fetchManual(gamekey);
  loading.set(gamekey, manual);
  return manual;
}
