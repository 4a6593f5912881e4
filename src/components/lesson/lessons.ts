import type { GameKey } from '../../protocol/games';
import { fetchOnce } from '../fetchOnce';
import type { Lesson } from './lesson';

const LOADERS: Record<GameKey, () => Promise<Lesson>> = {
  heliopolis: async () => (await import('../heliopolis/lesson')).lesson,
  megawatt: async () => (await import('../megawatt/lesson')).lesson,
  sevenWonders: async () => (await import('../sevenWonders/lesson')).lesson,
  terraforming: async () => (await import('../terraforming/lesson')).lesson,
  throughTheAges: async () => (await import('../throughTheAges/lesson')).lesson,
};

/** Fetches a game's guided game. */
export const loadLesson = (gamekey: GameKey): Promise<Lesson> => fetchOnce(LOADERS[gamekey]);
