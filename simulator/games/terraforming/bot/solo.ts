/** Alone, points are worth little until Mars is terraformed, and a step is worth what it would cost. */
import { at } from '../../../../src/catalogue/lists';
import { cardOf } from '../../../../src/catalogue/terraforming/cards';
import {
  GREENERY_PLANTS,
  METAL_WORTH,
  parametersOf,
  type ProjectId,
  standardProjectOf,
  stepsLeft,
  TEMPERATURE_HEAT,
} from '../../../../src/catalogue/terraforming/figures';
import type { OwnMove } from '../../../../src/catalogue/terraforming/ownMoves';
import type { Parameter } from '../../../../src/catalogue/terraforming/vocabulary';
import type { TerraformingBoard } from '../../../../src/protocol/terraforming';
import { cardWorth, effectsWorth, type Outlook } from './worth';

const PROJECTS: Record<Parameter, ProjectId> = {
  temperature: 'ASTEROID',
  oxygen: 'FOREST',
  oceans: 'AQUIFER',
  venus: 'VENUS',
};
/** What is left of a step's worth when production will bring it anyway. */
const SPARE_STEP = 3;

/** The steps that heat and plants will not bring by themselves. */
function stepsToBuy(board: TerraformingBoard, horizon: number, parameter: Parameter): number {
  const { stock, production } = at(board.players, 0);
  const left = stepsLeft(parameter, board.parameters[parameter]);
  if (parameter === 'oxygen')
    return left - Math.floor((stock.plant + production.plant * horizon) / GREENERY_PLANTS);
  if (parameter !== 'temperature') return left;
  const heat = stock.heat + (production.heat + production.energy) * horizon;
  return left - Math.floor(heat / TEMPERATURE_HEAT);
}

/** Undefined at a table of several, and once the goal is met. */
export function soloOutlookOf(board: TerraformingBoard): Outlook | undefined {
  const { lastGeneration, generation, parameters } = board;
  if (
    !lastGeneration ||
    parametersOf(board).every((name) => stepsLeft(name, parameters[name]) === 0)
  )
    return undefined;
  const horizon = lastGeneration - generation;
  const price = (parameter: Parameter): number =>
    stepsToBuy(board, horizon, parameter) > 0
      ? standardProjectOf(PROJECTS[parameter]).cost
      : SPARE_STEP;
  const step = (parameter: Parameter): number => price(parameter) + horizon;
  const heat = price('temperature') / TEMPERATURE_HEAT;
  return {
    board,
    horizon,
    point: 0,
    units: {
      money: 1.2,
      steel: 1.2,
      titanium: 2,
      plant: step('oxygen') / GREENERY_PLANTS,
      energy: heat,
      heat,
    },
    steps: {
      temperature: step('temperature'),
      oxygen: step('oxygen'),
      oceans: step('oceans'),
      venus: step('venus'),
    },
    city: 3,
    other: 1,
  };
}

/** What a M€ brings when it goes to a standard project. Any other use must do better. */
export function usualReturn({ horizon }: Outlook): number {
  return 1 + horizon / 12;
}

/** Metals buy nothing else, so they count for half. */
function outlayFor({ board }: Outlook, { card, cost }: OwnMove<'play'>): number {
  const { stock } = at(board.players, 0);
  const { tags } = cardOf(card);
  const metals =
    (tags.includes('building') ? stock.steel * METAL_WORTH.steel : 0) +
    (tags.includes('space') ? stock.titanium * METAL_WORTH.titanium : 0);
  return Math.max(1, cost - Math.min(cost, metals) / 2);
}

/** By return on each M€. Undefined for a move that is judged as at any table. */
export function soloScoreOf(outlook: Outlook, move: OwnMove): number | undefined {
  const { board, horizon, steps } = outlook;
  switch (move.kind) {
    case 'play': {
      const rate = cardWorth(outlook, cardOf(move.card)) / outlayFor(outlook, move);
      return rate > usualReturn(outlook) ? 10 * rate : -1;
    }
    case 'project': {
      const parameter = parametersOf(board).find((name) => PROJECTS[name] === move.project);
      if (!parameter || stepsToBuy(board, horizon, parameter) <= 0) return -1;
      return (5 * effectsWorth(outlook, standardProjectOf(move.project).effects)) / move.cost;
    }
    case 'govern':
      return steps[move.parameter];
    default:
      return undefined;
  }
}
