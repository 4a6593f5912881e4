import { at } from '../lists';

export const STARTING_MONEY = 50;
/** The first, second and third house of a city. Step n opens the first n. */
export const HOUSE_COSTS = [10, 15, 20];

/** By houses powered, from 0. */
export const INCOME = [
  10, 22, 33, 44, 54, 64, 73, 82, 90, 98, 105, 112, 118, 124, 129, 134, 138, 142, 145, 148, 150,
];

export function incomeFor(housesPowered: number): number {
  return at(INCOME, Math.min(housesPowered, INCOME.length - 1));
}

export interface TableFigures {
  regions: number;
  /** Plants taken out of the pile, unseen. */
  removedPlants: number;
  plantLimit: number;
  step2Cities: number;
  endCities: number;
}

const BY_PLAYERS: TableFigures[] = [
  { regions: 3, removedPlants: 8, plantLimit: 4, step2Cities: 10, endCities: 21 },
  { regions: 3, removedPlants: 8, plantLimit: 3, step2Cities: 7, endCities: 17 },
  { regions: 4, removedPlants: 4, plantLimit: 3, step2Cities: 7, endCities: 17 },
];

const BEGINNERS_CITIES = 7;

export function figuresFor(players: number): TableFigures {
  return at(BY_PLAYERS, players - 2);
}

export interface Goals {
  /** Missing in the beginners' game, which ends in step 1. */
  step2Cities?: number;
  endCities: number;
}

/** The sizes of network that move a game on. */
export function goalsFor(players: number, isForBeginners = false): Goals {
  return isForBeginners ? { endCities: BEGINNERS_CITIES } : figuresFor(players);
}
