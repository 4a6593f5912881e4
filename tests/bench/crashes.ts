import { GAMES } from '../../src/catalogue/games';
import { playThroughCrashes } from '../support/crashes';
import { inFolder, printTable, verdict } from './support';

const KILLS = 100;

export default async function () {
  const { games, damage } = await inFolder((folder) => playThroughCrashes(folder, KILLS));
  printTable(
    games.map((game) => ({
      [`${KILLS} kills`]: GAMES[game.gamekey].title,
      Moves: game.moves,
      Undos: game.undos,
      'Chat messages': game.chats,
      Deadlines: game.deadlines,
      'Bots’ moves': game.botMoves,
      'Games finished': game.finished,
      Lost: game.lost,
      'Played twice': game.playedTwice,
      Target: verdict(game.lost + game.playedTwice + damage.length === 0),
    })),
  );
  console.log(damage.length > 0 ? damage.join('\n') : 'No damage, and no error in the log.');
}
