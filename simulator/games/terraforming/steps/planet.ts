import {
  type Cell,
  cellIdOf,
  findCell,
  ROWS,
} from '../../../../src/catalogue/terraforming/tharsis';
import type { TerraformingAction } from '../../../../src/protocol/terraforming';
import { note, say } from '../../../engine/journal';
import { amountOf } from '../counts';
import { cellsFor, claimableCells, placeTile, raiseParameter, raiseRating } from '../mars';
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
    if (steps > 0) note(draft, seat, say`gagne ${`${steps} NT`}`);
    return raiseRating(draft, seat, steps);
  },

  place: {
    phase: 'ACTION_PLACE_TILE',
    offers: (state, { seat, step }) =>
      cellsFor(state, seat, step.tile, step.site).map((cell) =>
        offer('ActionPlaceTile', { ...coordinates(cell), tileType: step.tile }),
      ),
    answer(draft, task, action) {
      const cell = findCell(cellIdOf(action));
      if (cell) placeTile(draft, task, task.step.tile, cell);
    },
  },

  colony(draft, { seat, source = '' }) {
    draft.colonies[source] = seat;
    announce(draft, seat, 'city');
  },

  claimLand: {
    phase: 'REVENDICATION_TERRAIN',
    offers: (state, { seat }) =>
      claimableCells(state, seat).map((cell) => offer('ActionClaimLand', coordinates(cell))),
    answer(draft, { seat }, action) {
      draft.claims[cellIdOf(action)] = seat;
      note(draft, seat, say`réserve la case ${cellIdOf(action)}`);
    },
  },
} satisfies Partial<Handlers>;
