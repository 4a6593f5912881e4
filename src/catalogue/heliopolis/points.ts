import type { Id } from '../../protocol/action';
import { sum } from '../lists';
import { findCard, type Holding } from './cards';
import { BARRACK_POINTS, DEVOTION_POINTS, FAITH_POINTS, RUBY_POINTS } from './figures';

export interface Estate {
  faith: number;
  rubies: number;
  barracks: readonly number[];
  buildings: readonly Id[];
}

function buildingPoints({ faith, rubies, barracks, buildings }: Estate): number {
  const holdings: Record<Holding, number> = {
    RUBY: rubies,
    FAITH: faith,
    BARRACKS: barracks.length,
    BUILDINGS: buildings.length,
  };
  return sum(
    buildings.map((id) => {
      const card = findCard(id);
      if (card?.kind !== 'building') return 0;
      return (
        card.points + (card.bonus ? Math.floor(holdings[card.bonus.per] / card.bonus.every) : 0)
      );
    }),
  );
}

/** Equals all take the better prize. It takes some faith to get one. */
function devotionPoints(faith: number, everyFaith: readonly number[]): number {
  const ahead = everyFaith.filter((other) => other > faith).length;
  return faith > 0 ? (DEVOTION_POINTS[ahead] ?? 0) : 0;
}

/** What a player's holdings are worth, beside the points gained in play. */
export function pointsOf(
  estate: Estate,
  everyFaith: readonly number[],
): Record<keyof Estate, number> {
  return {
    buildings: buildingPoints(estate),
    faith: estate.faith * FAITH_POINTS + devotionPoints(estate.faith, everyFaith),
    rubies: estate.rubies * RUBY_POINTS,
    barracks: estate.barracks.length * BARRACK_POINTS,
  };
}
