import type { Weights } from '../../../engine/search';
import tuned from './weights.json' with { type: 'json' };

/** Worths are in Elektro. `tablee tune-bots megawatt` writes the figures. */
export interface MegawattWeights extends Weights {
  /** What a city is taken to cost, when a plant is weighed against the cities that it delays. */
  cityPrice: number;
  /** How many times this round's profit counts in a plant's worth. */
  profitNow: number;
  /** The same for the profit once the network has grown. */
  profitSoon: number;
  /** The cities by which it will have grown. */
  growth: number;
  /** What a token will cost beyond today's price, for each one that the table burns too many. */
  scarcity: number;
  /** Each house of a plant beyond `smallPlant`: a large one need never be replaced. */
  lastingHouse: number;
  smallPlant: number;
  /** What an Elektro of fuel a run takes off a plant's lasting worth. */
  lastingFuel: number;
  /** A city that can be powered in the last round, at an auction. */
  finalCity: number;
  /** A house of capacity as the end draws near. */
  finalCapacity: number;
  /** How many cities before the end the last round starts to be felt. */
  endInSight: number;
  /** What a plant must bring beyond its price to be bought at all. */
  patience: number;
  /** The share of its edge over the next best plant that is bid for a plant. */
  keenness: number;
  /** What an Elektro of a plant's price counts for. */
  thrift: number;
  /** What an Elektro of fuel counts for, in scrapping a plant, against a house. */
  scrapFuel: number;
  /** A powered city beyond its income, when buying fuel. */
  poweredCity: number;
  /** The same in a round that may be the last. */
  lastPoweredCity: number;
  /** By how much a token must be cheaper than next round's to be stored. */
  bargain: number;
  /** Cash kept back from a house that could not be powered. */
  savings: number;
  /** The dearest house that is built before it can be powered, savings or not. */
  cheapHouse: number;
  /** What a city's cheap neighbours count for against its price. */
  onward: number;
  /** A city, where a rollout stops. */
  standingCity: number;
  /** What the plants' worth counts for there. */
  standingPlants: number;
  /** The lead that makes a win about seven times likelier than a loss. */
  safeLead: number;
}

export const WEIGHTS: MegawattWeights = tuned;
