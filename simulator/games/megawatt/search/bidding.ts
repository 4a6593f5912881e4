import type { MegawattAction } from '../../../../src/protocol/megawatt';
import { bidOn, bidRange, FOLD, passOn } from '../auction';
import { availablePlants } from '../plantMarket';
import { removePlantPhase } from '../removePlant';
import { type Auction, type Megawatt, playerAt } from '../state';
import { PlantJudge } from './plants';
import { capacityOf } from './runs';
import type { MegawattWeights } from './weights';

/** Raising by one coin at a time would bore a person. */
const LEAST_RAISE = 2;
/** The share of the way to its limit that a raise goes. */
const STRIDE = 1 / 4;
/** A choice that seems worse than the best by more than so many Elektro is not looked at. */
const DOUBT = 25;

/** What buying a plant at a price would bring, beyond buying none. */
type Gain = (plant: number, price: number) => number;

function gainFor(state: Megawatt, seat: number, weights: MegawattWeights): Gain {
  const { plants, money } = playerAt(state, seat);
  const judge = new PlantJudge(state, seat, weights);
  const without = judge.worth(plants, money) + weights.patience;
  return (plant, price) => {
    const after = judge.with(plant);
    if (price > money || capacityOf(after) < capacityOf(plants)) return -Infinity;
    return judge.worth(after, money - price) - without - weights.thrift * price;
  };
}

function openings(state: Megawatt, gain: Gain): MegawattAction[] {
  const choices = availablePlants(state).map((plant) => ({
    action: bidOn(state, plant, plant),
    gain: gain(plant, plant),
  }));
  if (state.round > 1) choices.push({ action: FOLD, gain: 0 });
  const least = Math.max(...choices.map((choice) => choice.gain)) - DOUBT;
  return choices
    .filter((choice) => choice.gain >= least)
    .sort((a, b) => b.gain - a.gain)
    .map(({ action }) => action);
}

function answers(
  state: Megawatt,
  seat: number,
  { plant }: Auction,
  gain: Gain,
  { keenness }: MegawattWeights,
): MegawattAction[] {
  const [lowest, highest] = bidRange(state, seat, plant);
  const pass = passOn(plant);
  if (lowest > highest) return [pass];
  const fallbacks = availablePlants(state).map((other) =>
    other === plant ? -Infinity : gain(other, other),
  );
  const fallback = Math.max(...fallbacks, state.round > 1 ? 0 : -Infinity);
  const least = Math.min(highest, lowest + LEAST_RAISE - 1);
  const room = keenness * (gain(plant, plant) - fallback) - (least - plant);
  const edge = gain(plant, least) - fallback;
  if (edge < -DOUBT / 2) return [pass];
  const spare = Math.min(room, edge);
  if (spare < 0) return [pass, bidOn(state, plant, least)];
  return [bidOn(state, plant, Math.min(highest, least + Math.floor(STRIDE * spare))), pass];
}

export function bids(state: Megawatt, seat: number, weights: MegawattWeights): MegawattAction[] {
  const gain = gainFor(state, seat, weights);
  return state.auction ? answers(state, seat, state.auction, gain, weights) : openings(state, gain);
}

/** The weakest plant first, and then those that are hardly larger. */
export function scrappings(
  state: Megawatt,
  seat: number,
  weights: MegawattWeights,
): MegawattAction[] {
  const older = playerAt(state, seat).plants.slice(0, -1);
  const weakest = new PlantJudge(state, seat, weights).weakest(older) ?? 0;
  return removePlantPhase
    .offers(state, seat)
    .filter(({ powerPlantPrice = 0 }) => capacityOf([powerPlantPrice]) <= capacityOf([weakest]) + 1)
    .sort((a, b) => Number(b.powerPlantPrice === weakest) - Number(a.powerPlantPrice === weakest));
}
