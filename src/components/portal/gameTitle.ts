import { GAMES, isKnownGame } from '../../catalogue/games';

/** A game that the catalogue lacks goes by its key. */
export function gameTitle(gamekey: string): string {
  return isKnownGame(gamekey) ? GAMES[gamekey].title : gamekey;
}
