import type { Game } from '../components/frame/game';
import { GAME_LOADERS } from '../components/games';
import { GAME_KEYS, type GameKey } from '../protocol/games';

export interface GamePageProps {
  game: Promise<Game>;
}

const loading = new Map<GameKey, Promise<Game>>();

export const PLAYABLE_GAMES = GAME_KEYS.filter((key) => GAME_LOADERS[key]);

/** Always the same promise for a game, as React's `use` requires. */
export function loadGame(key: GameKey): Promise<Game> {
  const game =
    loading.get(key) ?? GAME_LOADERS[key]?.() ?? Promise.reject(new Error(`${key} has no screens`));
  loading.set(key, game);
  return game;
}
