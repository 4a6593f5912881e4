import { AGES, type Countable, TURNS } from '../../../../src/catalogue/sevenWonders/effects';
import { portion } from '../../../engine/portion';
import type { SevenWonders } from '../state';

export const GAME_TURNS = AGES * TURNS;

/** What a usual city gains in each age. */
const USUAL_GROWTH: Record<Countable, [number, number, number]> = {
  brown: [1.8, 1.2, 0],
  grey: [0.8, 0.5, 0],
  blue: [0.9, 1, 1.3],
  yellow: [0.7, 0.9, 0.6],
  red: [0.7, 0.8, 0.9],
  green: [0.7, 0.9, 0.9],
  purple: [0, 0, 1.1],
  black: [0.2, 0.2, 0.2],
  leader: [0, 0.9, 0.9],
  stage: [0.6, 1, 1],
  victory: [0.8, 0.8, 0.8],
  defeat: [0.8, 0.8, 0.8],
  purse: [0, 0.5, 0.5],
};

/** The turns that will follow the one being played. */
export function turnsLeftIn({ age, turn }: SevenWonders): number {
  return GAME_TURNS - Math.max(0, (age - 1) * TURNS + turn);
}

/** How many more of a thing a usual city gains in the last turns of a game. */
export function growthOf(thing: Countable, turnsLeft: number): number {
  const [first, second, third] = USUAL_GROWTH[thing];
  const agesLeft = turnsLeft / TURNS;
  return third * portion(agesLeft) + second * portion(agesLeft - 1) + first * portion(agesLeft - 2);
}
