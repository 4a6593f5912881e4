import { fetchOnce } from '../components/fetchOnce';
import type { Game } from '../components/frame/game';
import { GAME_LOADERS } from '../components/games';
import { GAME_KEYS, type GameKey } from '../protocol/games';

export interface GamePageProps {
  game: Promise<Game>;
}

/** The games that have routes. `createApp` sets them, before the first render. */
export const gamekeys: GameKey[] = [...GAME_KEYS];

export const isListed = (key: string): key is GameKey => gamekeys.includes(key as GameKey);

export const loadGame = (key: GameKey): Promise<Game> => fetchOnce(GAME_LOADERS[key]);
