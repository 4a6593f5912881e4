/** How long the game, and each parameter, is likely to last. */
import {
  GREENERY_PLANTS,
  SCALES,
  stepsLeft,
  TEMPERATURE_HEAT,
} from '../../../../src/catalogue/terraforming/figures';
import type { Parameter } from '../../../../src/catalogue/terraforming/vocabulary';
import { lastGenerationOf } from '../solo';
import { isSolo, type Terraforming } from '../state';
import type { Judgement } from './weights';

const LONGEST_HORIZON = 13;
/** With less chance of another generation, a seat plays this one as the last. */
const SLIM_CHANCE = 0.05;
const sizeOf = (parameter: Parameter): number => stepsLeft(parameter, SCALES[parameter].min);
const ALL_STEPS = sizeOf('temperature') + sizeOf('oxygen') + sizeOf('oceans');

export const logistic = (x: number): number => 1 / (1 + Math.exp(-x));

export function stepsOpen({ parameters }: Terraforming, parameter: Parameter): number {
  return stepsLeft(parameter, parameters[parameter]);
}

function marsSteps(state: Terraforming): number {
  return stepsOpen(state, 'temperature') + stepsOpen(state, 'oxygen') + stepsOpen(state, 'oceans');
}

/** Runs the table's heat, plants and M€ forward until they have bought every step. */
function forecast(state: Terraforming, weights: Judgement): number {
  const needed = marsSteps(state);
  if (needed === 0) return 0;
  const flow = { heat: 0, plant: 0, money: 0 };
  const ready = { heat: 0, plant: 0, money: 0 };
  const later = { heat: 0, plant: 0 };
  for (const { stock, production, rating, passed } of state.players) {
    flow.heat += (production.heat + production.energy / 2) / TEMPERATURE_HEAT;
    flow.plant += production.plant / GREENERY_PLANTS;
    flow.money += rating + production.money + 2 * (production.steel + production.titanium);
    later.heat += stock.heat / TEMPERATURE_HEAT - 0.5;
    later.plant += stock.plant / GREENERY_PLANTS - 0.5;
    if (passed) continue;
    ready.heat += Math.floor(stock.heat / TEMPERATURE_HEAT);
    ready.plant += Math.floor(stock.plant / GREENERY_PLANTS);
    ready.money += stock.money;
  }
  const rateIn = (wait: number): number =>
    (weights.stepsPerHundred + weights.stepsPerHundredRise * (state.generation + wait)) / 100;
  const grown = ({ heat, plant }: typeof later): number =>
    Math.min(stepsOpen(state, 'temperature'), heat) + Math.min(stepsOpen(state, 'oxygen'), plant);
  let bought = ready.money * rateIn(0);
  let done = grown(ready) + bought;
  const goesOn = logistic((needed - 0.5 - done) / (0.1 + bought / 4));
  if (goesOn < SLIM_CHANCE) return 0;
  for (let wait = 1; wait < LONGEST_HORIZON; wait++) {
    const growth = 1 + weights.incomeGrowth * (wait - 1);
    later.heat += flow.heat * growth;
    later.plant += flow.plant * growth;
    bought += flow.money * growth * rateIn(wait) + Number(state.options.worldGovernment) / 2;
    const next = grown(later) + bought;
    if (next >= needed)
      return (
        goesOn * Math.max(1, wait - 0.5 + Math.max(0, needed - done) / Math.max(1, next - done))
      );
    done = next;
  }
  return LONGEST_HORIZON;
}

/** The generations to come after this one. Under 1, it is the chance that there is another. */
export function horizonOf(state: Terraforming, weights: Judgement): number {
  if (state.stage === 'greeneries' || state.stage === 'over') return 0;
  const last = lastGenerationOf(state) ?? state.rehearsal?.lastGeneration;
  if (last !== undefined) return Math.max(0, last - state.generation);
  if (state.stage !== 'opening') return forecast(state, weights);
  return weights.openingHorizon * (3 / state.players.length) ** 0.4;
}

/** The generations to come in which each parameter can still be raised. */
export function livesOf(
  state: Terraforming,
  horizon: number,
  weights: Judgement,
): Record<Parameter, number> {
  const progress = Math.max(1, marsSteps(state)) / ALL_STEPS;
  const life = (parameter: Parameter, share: number): number => {
    const open = stepsOpen(state, parameter) / sizeOf(parameter);
    return horizon * Math.min(1, isSolo(state) ? 4 * open : (share * open) / progress);
  };
  return {
    temperature: life('temperature', weights.temperatureLife),
    oxygen: life('oxygen', weights.oxygenLife),
    oceans: life('oceans', weights.oceansLife),
    venus: Math.min(horizon, stepsOpen(state, 'venus') / (2 * weights.venusPace)),
  };
}
