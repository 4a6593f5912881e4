import type { NextGameProps } from '../../../components/frame/NextGame/NextGame';
import type { MyTables } from '../../../protocol/pace';
import { LOBBY_PATH, tablePath } from '../../paths';

/** The most pressing of the other games that await the player, or else their list of games. */
export function nextGame(myTables: MyTables | undefined, gameId: string): NextGameProps {
  const waiting = myTables?.tables.filter((table) => table.myTurn && table.gameId !== gameId) ?? [];
  const [next] = waiting;
  return { count: waiting.length, href: next ? tablePath(next.gamekey, next.gameId) : LOBBY_PATH };
}
