/** Alone, points are worth little until Mars is terraformed, and a step is worth what it would cost. */
import {
  GREENERY_PLANTS,
  STANDARD_PROJECTS,
  TEMPERATURE_HEAT,
} from '../../../../src/catalogue/terraforming/figures';
import type { Parameter } from '../../../../src/catalogue/terraforming/vocabulary';
import { isSoloGoalMet } from '../solo';
import { isSolo, playerAt, type Terraforming } from '../state';
import { stepsOpen } from './horizon';

/** A point, while the race is on. */
export const RACING_POINT = 0.05;
/** Above 1, so that the steps are bought in good time. */
const URGENCY = 1.3;
/** What is left of a step's price when production will bring it anyway. */
const SPARE_STEP = 0.2;

export function isRacing(state: Terraforming): boolean {
  return isSolo(state) && !isSoloGoalMet(state);
}

/** In M€, the standard project that gives a step. */
export function fullStepPrice(parameter: Parameter): number {
  const project = STANDARD_PROJECTS.find(({ id, raises }) =>
    parameter === 'oxygen' ? id === 'FOREST' : raises === parameter,
  );
  return URGENCY * (project?.cost ?? 0);
}

/** The steps that heat and plants will not bring by themselves. */
export function stepsToBuy(state: Terraforming, horizon: number, parameter: Parameter): number {
  const { stock, production } = playerAt(state, 0);
  const open = stepsOpen(state, parameter);
  if (parameter === 'oxygen')
    return open - (stock.plant + production.plant * horizon) / GREENERY_PLANTS;
  if (parameter !== 'temperature') return open;
  const energy = horizon > 0 ? stock.energy + production.energy * (horizon - 1) : 0;
  return open - (stock.heat + energy + production.heat * horizon) / TEMPERATURE_HEAT;
}

export function stepPrice(state: Terraforming, horizon: number, parameter: Parameter): number {
  // Cards to come will bring some of the steps.
  const need = stepsToBuy(state, horizon, parameter) / (0.01 + horizon / 3);
  return fullStepPrice(parameter) * Math.max(SPARE_STEP, Math.min(1, need));
}
