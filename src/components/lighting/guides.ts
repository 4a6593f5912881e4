import type { GameKey } from '../../protocol/games';
import type { Guide } from './guide';

const LOADERS: Record<GameKey, (() => Promise<{ guide: unknown }>) | undefined> = {
  heliopolis: () => import('../heliopolis/lighting/guide'),
  megawatt: () => import('../megawatt/lighting/guide'),
  sevenWonders: () => import('../sevenWonders/lighting/guide'),
  terraforming: () => import('../terraforming/lighting/guide'),
  throughTheAges: undefined,
};

const loading = new Map<GameKey, Promise<Guide | undefined>>();

/** Forgets the game's own types: it is only ever given its own table's states. */
async function fetchGuide(gamekey: GameKey): Promise<Guide | undefined> {
  return (await LOADERS[gamekey]?.())?.guide as Guide | undefined;
}

/** Fetches a game's guide; a preview has none. Always the same promise, as React's `use` requires. */
export function loadGuide(gamekey: GameKey): Promise<Guide | undefined> {
  const guide = loading.get(gamekey) ?? fetchGuide(gamekey);
  loading.set(gamekey, guide);
  return guide;
}
