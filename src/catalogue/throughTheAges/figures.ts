import { at } from '../lists';
import type { ByPlayers } from './vocabulary';

export const AGE_NAMES = ['A', 'I', 'II', 'III', 'IV'] as const;

export const STARTING_GOVERNMENT = 'despotism';
export const STARTING_WORKERS = {
  agriculture: 2,
  bronze: 2,
  philosophy: 1,
  religion: 0,
  warriors: 1,
};
export const YELLOW_BANK = 18;
export const BLUE_BANK = 16;

/** The civil actions that each slot of the row costs. */
export const SLOT_COSTS = [1, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3] as const;
export const SWEEP: ByPlayers = [3, 2, 1];
export const EVENT_COUNT: ByPlayers = [4, 5, 6];
/** The culture of each rank, for 2, 3 and 4 players. */
export const RANK_POINTS = [
  [10, 0],
  [14, 7, 0],
  [15, 10, 5, 0],
] as const;

export const MOST_HAPPINESS = 8;
export const MOST_DRAWN = 3;
export const COPY_TACTIC_ACTIONS = 2;
/** The culture lost for each food that is missing. */
export const FAMINE_PENALTY = 4;
export const YELLOW_LOST_EACH_AGE = 2;
/** The culture of a war whose target resigns. */
export const RESIGNATION_AWARD = 7;

/** Each row holds from `least` tokens in the yellow bank. Nobody can be bought from an empty one. */
export const YELLOW_TRACK = [
  { least: 17, cost: 2, consumption: 0, happiness: 0 },
  { least: 13, cost: 3, consumption: 1, happiness: 1 },
  { least: 11, cost: 4, consumption: 2, happiness: 2 },
  { least: 9, cost: 4, consumption: 2, happiness: 3 },
  { least: 7, cost: 5, consumption: 3, happiness: 4 },
  { least: 5, cost: 5, consumption: 3, happiness: 5 },
  { least: 3, cost: 7, consumption: 4, happiness: 6 },
  { least: 1, cost: 7, consumption: 4, happiness: 7 },
  { least: 0, cost: 0, consumption: 6, happiness: 8 },
] as const;

export const BLUE_TRACK = [
  { least: 11, corruption: 0 },
  { least: 6, corruption: 2 },
  { least: 1, corruption: 4 },
  { least: 0, corruption: 6 },
] as const;

/** The row of a track that holds for a bank. */
export function rowOf<Row extends { least: number }>(track: readonly Row[], bank: number): Row {
  return at(
    track,
    track.findIndex(({ least }) => bank >= least),
  );
}

/** The last player left has won, and counts as two. */
export function forPlayers<T>(figures: readonly [T, T, T], players: number): T {
  return at(figures, Math.max(0, players - 2));
}
