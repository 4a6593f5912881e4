import { CARDS, type Holding } from '../../../src/catalogue/heliopolis/cards';
import {
  BARRACK_POINTS,
  DEVOTION_POINTS,
  FAITH_POINTS,
  RUBY_POINTS,
} from '../../../src/catalogue/heliopolis/figures';
import { say } from '../../../src/catalogue/heliopolis/phrases';
import { sum } from '../../../src/catalogue/lists';
import { MATERIALS } from '../../../src/protocol/heliopolis';
import { type Placing, rank, type ScoreLine } from '../../engine/ranking';
import type { Heliopolis, Player } from './state';

function buildingPoints({ stock, barracks, buildings }: Player): number {
  const holdings: Record<Holding, number> = {
    RUBY: stock.RUBY,
    FAITH: stock.FAITH,
    BARRACKS: barracks.length,
    BUILDINGS: buildings.length,
  };
  return sum(
    buildings.map((id) => {
      const card = CARDS[id];
      if (card.kind !== 'building') return 0;
      return (
        card.points + (card.bonus ? Math.floor(holdings[card.bonus.per] / card.bonus.every) : 0)
      );
    }),
  );
}

/** Equals all take the better prize. It takes some faith to get one. */
function devotionPoints({ players }: Heliopolis, faith: number): number {
  const ahead = players.filter((other) => other.stock.FAITH > faith).length;
  return faith > 0 ? (DEVOTION_POINTS[ahead] ?? 0) : 0;
}

function breakdownOf(state: Heliopolis, player: Player): ScoreLine[] {
  const { stock, barracks } = player;
  return [
    { phrase: say('score.play'), value: stock.POINTS },
    { phrase: say('score.buildings'), value: buildingPoints(player) },
    {
      phrase: say('score.faith'),
      value: stock.FAITH * FAITH_POINTS + devotionPoints(state, stock.FAITH),
    },
    { phrase: say('score.rubies'), value: stock.RUBY * RUBY_POINTS },
    { phrase: say('score.barracks'), value: barracks.length * BARRACK_POINTS },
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
