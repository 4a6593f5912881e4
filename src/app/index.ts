// `tablee/app`: the whole portal, with the games of one's choice.
import { GameMistake } from '../catalogue/custom/GameMistake';
import { checkedList, ownKey } from '../catalogue/custom/list';
import { isKnownGame } from '../catalogue/games';
import type { Game } from '../components/frame/game';
import { GAME_LOADERS } from '../components/games';
import { GAME_KEYS, type GameKey } from '../protocol/games';
import { gamekeys } from './games';
import { startApp } from './start';

/** What `defineScreens` gives, or the key of one of Tablée's games, which then loads on demand. */
export type AppGame = GameKey | { key: GameKey; panels: object };

export interface AppOptions {
  /** Tablée's five by default. The lobby offers those that the server has too. */
  games?: readonly AppGame[];
  /** Where to draw. By default, the element whose id is `root`. */
  element?: Element | null;
}

function read(game: AppGame): { key: GameKey; load: () => Promise<Game> } {
  if (typeof game === 'string') return { key: game, load: GAME_LOADERS[ownKey(game, 'screens')] };
  if (!game?.panels || !isKnownGame(game.key))
    throw new GameMistake(game?.key, 'the app takes what defineScreens gives');
  return { key: game.key, load: async () => game as Game };
}

/** Takes over the page and its routes, so a page has one app. Resolves once it is drawing. */
export function createApp({
  games = GAME_KEYS,
  element = document.getElementById('root'),
}: AppOptions = {}): Promise<void> {
  if (!element)
    throw new TypeError('createApp needs an element, or one in the page whose id is "root"');
  const listed = checkedList(games, read);
  for (const { key, load } of listed) GAME_LOADERS[key] = load;
  gamekeys.splice(0, gamekeys.length, ...listed.map(({ key }) => key));
  return startApp(element);
}
