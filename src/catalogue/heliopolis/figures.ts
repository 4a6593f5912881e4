import type { God, Material } from '../../protocol/heliopolis';
import type { Goods } from './goods';
import type { Options } from './options/schema';

// The rules, the bots and the Règles tab all read their numbers here.

export const STEPS = [2, 3, 4];
export const LONGEST_RIDE = 8;
export const REPLAY_IRON = 3;

export const STARTING_CARDS = 3;
export const STARTING_GOLD = 6;
export const STARTING_MATERIALS = 1;
export const HAND_LIMIT = 12;

export const RIVER_SIZE = 6;
export const MARKET_CARDS = 2;
export const UNLIMITED_PAPYRUS = 2;

export const START_GOLD = 20;
export const LOT_SIZE = 10;
export const LOT_POINTS = 5;
export const SOLD_AT_MARKET: readonly Material[] = ['WOOD', 'PAPYRUS', 'FER'];
export const SOLD_AT_START: readonly Material[] = ['WOOD', 'PAPYRUS', 'BRONZE'];

export const LOCAL_YIELD = 5;
export const OTHER_YIELD = 3;
/** Each time a player's faith reaches a multiple of this, they produce one more. */
export const FAITH_PER_YIELD = 10;

export const FAITH_PRICE = 3;
export const FAITH_PER_VISIT = 4;
export const FAITH_POINTS = 1;
/** For the most faithful player, then the second. */
export const DEVOTION_POINTS = [5, 2];

export const RUBY_POINTS = 4;
export const BARRACK_GOLD = 2;
export const BARRACK_POINTS = 2;
export const THEFT_SIZE = 3;

export const SAME_SYMBOLS = 3;
export const DIFFERENT_SYMBOLS = 4;
export const SAME_SYMBOLS_POINTS = 6;
export const DIFFERENT_SYMBOLS_POINTS = 9;
export const FAVOURS: Record<God, Goods> = {
  anubis: { RUBY: 1, BRONZE: 4 },
  bastet: { GOLD: 14 },
  horus: { FAITH: 4 },
  apophis: { WOOD: 3, PAPYRUS: 3, FER: 3 },
};
/** Four different symbols add these points to a favour. */
export const PANTHEON_POINTS = 3;

const ECLIPSE_STEPS: Record<Options['length'], number> = { short: 12, normal: 24, long: 36 };

export function eclipseSize(players: number, length: Options['length']): number {
  return ECLIPSE_STEPS[length] + 2 * players;
}

export function riverPrice(positions: readonly number[]): number {
  return positions.reduce((total, position) => total + position, 0);
}
