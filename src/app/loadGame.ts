import type { Game } from '../components/frame/game';
import { GAME_LOADERS } from '../components/games';
import type { GameKey } from '../protocol/games';

export interface GamePageProps {
  game: Promise<Game>;
}

const loading = new Map<GameKey, Promise<Game>>();

/** Always the same promise for a game, as React's `use` requires. */
export function loadGame(key: GameKey): Promise<Game> {
  const game = loading.get(key) ?? GAME_LOADERS[key]();
  loading.set(key, game);
  return game;
}
