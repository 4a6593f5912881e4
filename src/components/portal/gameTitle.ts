import { GAMES } from '../../catalogue/games';
import { isGameKey } from '../../protocol/games';

/** A game that the catalogue lacks goes by its key. */
export function gameTitle(gamekey: string): string {
  return isGameKey(gamekey) ? GAMES[gamekey].title : gamekey;
}
