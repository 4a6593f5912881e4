import type { GameKey } from '../../protocol/games';
import { fetchOnce } from '../fetchOnce';
import type { Manual } from './manual';

export const MANUAL_LOADERS: Record<GameKey, () => Promise<Manual>> = {
  heliopolis: async () => (await import('../heliopolis/manual/manual')).manual,
  megawatt: async () => (await import('../megawatt/manual/manual')).manual,
  sevenWonders: async () => (await import('../sevenWonders/manual/manual')).manual,
  terraforming: async () => (await import('../terraforming/manual/manual')).manual,
  throughTheAges: async () => (await import('../throughTheAges/manual/manual')).manual,
};

/** Fetches a game's rules. */
export const loadManual = (gamekey: GameKey): Promise<Manual> => fetchOnce(MANUAL_LOADERS[gamekey]);
