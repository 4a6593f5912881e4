import { fetchOnce } from '../components/fetchOnce';
import type { Game } from '../components/frame/game';
import { GAME_LOADERS } from '../components/games';
import type { GameKey } from '../protocol/games';

export interface GamePageProps {
  game: Promise<Game>;
}

export const loadGame = (key: GameKey): Promise<Game> => fetchOnce(GAME_LOADERS[key]);
