import { type Cell, cellOf, ROWS } from '../../../../src/catalogue/terraforming/maps';
import { place, raise } from '../../../../src/catalogue/terraforming/notation';
import { say } from '../../../../src/catalogue/terraforming/phrases';
import { PARAMETERS } from '../../../../src/catalogue/terraforming/vocabulary';
import type { TerraformingAction } from '../../../../src/protocol/terraforming';
import { note } from '../../../engine/journal';
import { amountOf } from '../counts';
import { cellsFor, claimableCells, isMaxed, placeTile, raiseParameter, raiseRating } from '../mars';
import { doNext, sourceOf } from '../state';
import { announce } from '../triggers';
import { type Handlers, offer } from './handler';

function coordinates({ row, column }: Cell): TerraformingAction {
  return { rowNumber: ROWS[row], columnNumber: String(column) };
}

export const PLANET = {
  raise(draft, task) {
    const { seat, step } = task;
    const steps = amountOf(draft, task, step.steps);
    if (step.track !== 'rating') return raiseParameter(draft, seat, step.track, steps);
    if (steps > 0) note(draft, seat, say('gainsRating', { steps }));
    return raiseRating(draft, seat, steps);
  },

  place: {
    phase: 'ACTION_PLACE_TILE',
    offers: (state, { seat, step }) =>
      cellsFor(state, seat, step.tile, step.site).map((cell) =>
        offer('ActionPlaceTile', { ...coordinates(cell), tileType: step.tile }),
      ),
    answer: (draft, task, { tile, cell }) =>
      placeTile(draft, task, tile, cellOf(draft.options.map, cell)),
  },

  govern: {
    phase: 'WORLD_GOVERNMENT',
    offers: (state) =>
      PARAMETERS.filter((parameter) => !isMaxed(state, parameter)).map((parameter) =>
        offer('ActionWorldGovernment', {
          parameter,
          phrases: { description: say('option.govern', { parameter }) },
        }),
      ),
    answer(draft, { seat }, { parameter }) {
      note(draft, seat, say('governs'));
      doNext(draft, { seat }, [parameter === 'oceans' ? place('OCEAN') : raise(parameter)]);
    },
  },

  colony(draft, task) {
    draft.colonies[sourceOf(task)] = task.seat;
    announce(draft, task.seat, 'city');
  },

  claimLand: {
    phase: 'REVENDICATION_TERRAIN',
    offers: (state, { seat }) =>
      claimableCells(state, seat).map((cell) => offer('ActionClaimLand', coordinates(cell))),
    answer(draft, { seat }, { cell }) {
      draft.claims[cell] = seat;
      note(draft, seat, say('claimsLand', { cell }));
    },
  },
} satisfies Partial<Handlers>;
