import { use } from 'react';
import type { Game } from '../../../components/frame/game';
import { TABLE_TEXT } from '../../../components/frame/text';
import { useGameText } from '../../../components/language/catalogue';
import { GameLanguageContext } from '../../../components/language/contexts';

/** Waits for a game and its words, so that nothing suspends once the table is open. */
export function useGame(loading: Promise<Game>): Game {
  // Asked for now, the frame's words travel beside the game's code.
  void TABLE_TEXT.in(use(GameLanguageContext));
  const game = use(loading);
  useGameText<unknown>(game.catalogue ?? TABLE_TEXT);
  useGameText(TABLE_TEXT);
  return game;
}
