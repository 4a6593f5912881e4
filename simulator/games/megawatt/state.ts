import { at } from '../../../src/catalogue/lists';
import { type Goals, goalsFor } from '../../../src/catalogue/megawatt/figures';
import type { Options } from '../../../src/catalogue/megawatt/options/schema';
import type { Fuels, MegawattPhase } from '../../../src/protocol/megawatt';
import type { GameCore, PlayerIdentity } from '../../engine/state';

/** Stands for the Step 3 card in the pile. */
export const STEP_3_CARD = 0;

export interface Player extends PlayerIdentity {
  money: number;
  /** In the order they were bought. */
  plants: number[];
  fuel: Fuels;
  cities: string[];
  /** How the player left this round's auctions. */
  done?: 'bought' | 'folded';
}

export interface Auction {
  plant: number;
  leader: number;
  /** Each seat's last bid; 0 for none. */
  bids: number[];
  /** The seats still in, next to speak first. The leader is last. */
  bidders: number[];
}

export interface Megawatt extends GameCore {
  options: Options;
  players: Player[];
  phase: MegawattPhase | 'GAME_OVER';
  round: number;
  step: number;
  regions: string[];
  /** Seats, leader first. */
  order: number[];
  /** Who has still to act in this phase. Only the first may, but in CONSUMPTION. */
  queue: number[];
  auction?: Auction;
  /** Sorted by number. */
  market: number[];
  /** Top card first. */
  pile: number[];
  scrapped: number[];
  step2Scrapped: boolean;
  step3Card: 'inPile' | 'inMarket' | 'out';
  fuelMarket: Fuels;
  /** The seats in each built city. */
  houses: Record<string, number[]>;
}

export function playerAt(state: Megawatt, seat: number): Player {
  return at(state.players, seat);
}

export const isForBeginners = (state: Megawatt): boolean => state.options.length === 'beginner';

export function goalsOf(state: Megawatt): Goals {
  return goalsFor(state.players.length, isForBeginners(state));
}

export function mostCities(state: Megawatt): number {
  return Math.max(...state.players.map((player) => player.cities.length));
}
