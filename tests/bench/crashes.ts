import { playThroughCrashes } from '../support/crashes';
import { inFolder, printTable, verdict } from './support';

const KILLS = 100;

export default async function () {
  const { acknowledged, lost, playedTwice } = await inFolder((folder) =>
    playThroughCrashes(folder, KILLS),
  );
  printTable([
    {
      Kills: KILLS,
      'Moves acknowledged': acknowledged,
      Lost: lost,
      'Played twice': playedTwice,
      Target: verdict(lost + playedTwice === 0),
    },
  ]);
}
