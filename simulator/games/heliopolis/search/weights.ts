import type { Weights } from '../../../engine/search';
import tuned from './weights.json' with { type: 'json' };

/** Worths are in final points. `tablee tune-bots heliopolis` writes the figures. */
export interface HeliopolisWeights extends Weights {
  /** The first unit of each resource. */
  gold: number;
  wood: number;
  papyrus: number;
  iron: number;
  bronze: number;
  /** The stock at which one more unit is worth less than half of that. */
  goldPlenty: number;
  woodPlenty: number;
  papyrusPlenty: number;
  ironPlenty: number;
  bronzePlenty: number;
  /** With fewer rounds left than this, resources lose their worth. */
  stockRounds: number;
  /** The same for cards, and what each card in hand adds to it. */
  cardRounds: number;
  handRounds: number;
  /** A card that is kept for a sacrifice. */
  symbol: number;
  /** The share of an action card's usual effect that it is worth in hand. */
  keptAction: number;
  /** The usual effect of a card that opens a case's decision, a ride, a pick or a theft. */
  errand: number;
  ride: number;
  teleport: number;
  pick: number;
  theft: number;
  /** The share of a building's profit that it is worth in hand. */
  keptBuilding: number;
  /** How much less that is for each building in hand. */
  buildingGlut: number;
  /** The cost of a hand that nears its limit. */
  crowding: number;
  /** The cases that a pawn stops on in a round, for incomes. */
  stops: number;
  /** The points that a building's bonus gains in a round. */
  holdingGrowth: number;
  /** A step of faith beyond its point: for the prizes, and for each round of production. */
  devotion: number;
  faithYield: number;
  /** What a ruby adds to the price of later ones, for each round left. */
  rubyRise: number;
  /** The same for a barrack. */
  barrackRise: number;
  /** A barrack's gold, in points, for each round and pawn. */
  tolls: number;
  /** One more move. */
  move: number;
  /** Shortening the game by a round. */
  eclipseStep: number;
  /** What a rival loses by a theft, against what it is worth to the thief. */
  spite: number;
}

export const WEIGHTS: HeliopolisWeights = tuned;
