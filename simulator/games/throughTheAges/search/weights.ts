import type { Weights } from '../../../engine/search';
import tuned from './weights.json' with { type: 'json' };

/** Worths are in final culture. `tablee tune-bots throughTheAges` writes the figures. */
export interface AgesWeights extends Weights {
  /** What a turn's culture is worth less, at the start of the game, than it will score. */
  patience: number;
  /** The first unit in stock, ten turns from the end. */
  science: number;
  resources: number;
  food: number;
  /** The stock at which one more is worth half of that. */
  scienceHoard: number;
  resourcesHoard: number;
  foodHoard: number;
  /** Scales the price of what a plan would spend. */
  thrift: number;
  /** The first unit of production, for each turn. Food counts beyond what is eaten. */
  scienceRate: number;
  resourceRate: number;
  foodRate: number;
  /** The production at which one more is worth half of that, and how that grows with each age. */
  sciencePlenty: number;
  resourcePlenty: number;
  foodPlenty: number;
  ageGrowth: number;
  /**
   * For each turn left: the first idle worker, a missing happy face, a missing food, and a token
   * in each bank.
   */
  worker: number;
  unrest: number;
  hunger: number;
  yellowToken: number;
  blueToken: number;
  /** For each turn left: a fifth civil action, a third military one, and a place in a town. */
  civilTotal: number;
  militaryTotal: number;
  urbanLimit: number;
  /** What that worker adds for each of the last few turns, when its building is at its best. */
  lateWorker: number;
  /** Spending a civil action, and drawing a military card. */
  action: number;
  draw: number;
  /**
   * Far outdoing the rivals' strength, what each later age adds, and the gap worth half, by age.
   */
  might: number;
  mightGrowth: number;
  mightGap: number;
  /** A point of strength whatever the rivals have, and one that the strongest is ahead by. */
  strength: number;
  weakness: number;
  /** The strength that the target of a war is expected to add, for each age. */
  reprisal: number;
  /** The share of its bonus that an army counts for when it is nearly formed. */
  muster: number;
  /**
   * The share of its profit that is counted before it is made: of a technology that lacks workers,
   * a card in hand, an action card, and a wonder not begun.
   */
  plan: number;
  hope: number;
  keptAction: number;
  siteHope: number;
  /** The turns of science that the cards in hand may count on. */
  scienceTurns: number;
  /** What a hand costs, by the square of its size. */
  clutter: number;
  /** Scales the powers that no figure shows, and the military cards in hand. */
  knack: number;
  militaryCard: number;
}

export const WEIGHTS: AgesWeights = tuned;
