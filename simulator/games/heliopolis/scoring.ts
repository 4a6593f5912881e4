import { say } from '../../../src/catalogue/heliopolis/phrases';
import { pointsOf } from '../../../src/catalogue/heliopolis/points';
import { sum } from '../../../src/catalogue/lists';
import { MATERIALS } from '../../../src/protocol/heliopolis';
import { type Placing, rank, type ScoreLine } from '../../engine/ranking';
import type { Heliopolis, Player } from './state';

function breakdownOf({ players }: Heliopolis, { stock, barracks, buildings }: Player): ScoreLine[] {
  const points = pointsOf(
    { faith: stock.FAITH, rubies: stock.RUBY, barracks, buildings },
    players.map((player) => player.stock.FAITH),
  );
  return [
    { phrase: say('score.play'), value: stock.POINTS },
    { phrase: say('score.buildings'), value: points.buildings },
    { phrase: say('score.faith'), value: points.faith },
    { phrase: say('score.rubies'), value: points.rubies },
    { phrase: say('score.barracks'), value: points.barracks },
  ];
}

export function scoreOf(state: Heliopolis, player: Player): number {
  return sum(breakdownOf(state, player).map((line) => line.value));
}

export function results(state: Heliopolis): Placing[] | undefined {
  if (state.phase !== 'GAME_OVER') return undefined;
  return rank(
    state.players.map((player) => ({
      userId: player.userId,
      username: player.username,
      score: scoreOf(state, player),
      breakdown: breakdownOf(state, player),
      tieBreaks: [player.stock.GOLD, sum(MATERIALS.map((material) => player.stock[material]))],
    })),
    [say('tie.gold'), say('tie.materials')],
  );
}
