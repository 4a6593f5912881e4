import type { GameKey } from '../protocol/games';
import type { Game } from './frame/game';

/** Forgets a game's own types. The frame only ever gives a game its own table's states. */
const erased = <G extends { key: GameKey }>(game: G): Game => game as unknown as Game;

/** Each game's screens, loaded only when they are needed. */
export const GAME_LOADERS: Record<GameKey, () => Promise<Game>> = {
  heliopolis: () => import('./heliopolis/game').then((module) => erased(module.heliopolis)),
  terraforming: () => import('./terraforming/game').then((module) => erased(module.terraforming)),
  megawatt: () => import('./megawatt/game').then((module) => erased(module.megawatt)),
  throughTheAges: () =>
    import('./throughTheAges/game').then((module) => erased(module.throughTheAges)),
  sevenWonders: () => import('./sevenWonders/game').then((module) => erased(module.sevenWonders)),
};
