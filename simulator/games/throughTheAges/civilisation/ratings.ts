import {
  MOST_HAPPINESS,
  rowOf,
  YELLOW_TRACK,
} from '../../../../src/catalogue/throughTheAges/figures';
import type { Stat, Stats } from '../../../../src/catalogue/throughTheAges/vocabulary';
import type { Ages } from '../state';
import { armiesOf } from './armies';
import { type Estate, estateOf } from './estate';
import { best, buildingFaces, facesOf, HOLDINGS, tally } from './holdings';

export type Ratings = Record<Stat, number>;

function add(ratings: Ratings, stats: Stats | undefined, times: number): void {
  for (const stat in stats) ratings[stat as Stat] += times * (stats[stat as Stat] ?? 0);
}

export function mineOutput(estate: Estate): number {
  const output = ({ output: { resources = 0 } }: { output: Stats }): number => resources;
  return (
    tally(estate, ['mine'], output) +
    (estate.traits.doublesMine ? best(estate, ['mine'], output) : 0)
  );
}

/** All that a civilisation's workers and cards add up to. */
export function ratingsOf(estate: Estate): Ratings {
  const ratings: Ratings = {
    food: 0,
    resources: 0,
    science: 0,
    culture: 0,
    strength: armiesOf(estate).bonus,
    happiness: 0,
    colonisation: 0,
    civilActions: 0,
    militaryActions: 0,
    handLimits: 0,
    yellowTokens: 0,
    blueTokens: 0,
  };
  for (const { technology, count } of estate.staff) add(ratings, technology.output, count);
  ratings.resources =
    mineOutput(estate) + (estate.traits.labsProduce ? HOLDINGS.labLevels(estate) : 0);
  let faces = buildingFaces(estate, ['urban']);
  for (const source of estate.sources) {
    add(ratings, source.powers.stats, 1);
    faces += facesOf(estate, source);
    for (const { stats, per } of source.powers.bonuses ?? [])
      add(ratings, stats, HOLDINGS[per](estate, source));
  }
  ratings.happiness = Math.min(MOST_HAPPINESS, Math.max(0, faces));
  ratings.resources = Math.max(0, ratings.resources);
  ratings.science = Math.max(0, ratings.science);
  ratings.culture = Math.max(0, ratings.culture);
  return ratings;
}

export function ratingsAt(state: Ages, seat: number): Ratings {
  return ratingsOf(estateOf(state, seat));
}

export function discontentOf({ player }: Estate, { happiness }: Ratings): number {
  return Math.max(0, rowOf(YELLOW_TRACK, player.yellowBank).happiness - happiness);
}

/** How many idle workers are missing to keep the discontent ones quiet. */
export function uprisingOf(estate: Estate, ratings: Ratings): number {
  return Math.max(0, discontentOf(estate, ratings) - estate.player.idleWorkers);
}

export function populationCost({ player, traits }: Estate): number {
  return Math.max(
    0,
    rowOf(YELLOW_TRACK, player.yellowBank).cost - (traits.populationDiscount ?? 0),
  );
}
