import type { AgesAction } from '../../../../src/protocol/throughTheAges';
import type { SearchRules } from '../../../engine/search';
import { choose, decisionOf } from '../interpreter';
import { actionOf } from '../offers';
import type { Ages, Step, Task } from '../state';
import { ranked } from './choices';
import { evaluate } from './evaluation';
import { conceal, imagine } from './secrets';
import { type AgesWeights, WEIGHTS } from './weights';

/** A position is judged as if its turn ended there, so a rollout stops short of the production. */
const LAST_STEPS: Step['kind'][] = ['trimHand', 'closeTurn'];
/** Between moves that lead to the same place, the likelier is played. */
const PRECEDENCE = 0.02;

const endsRollout = ({ step }: Task): boolean => LAST_STEPS.includes(step.kind);

/** A rollout plays out the action phase that it began in, or else stops where that opens. */
function nextSeat(world: Ages, start: Ages): number | undefined {
  const task = decisionOf(world)?.task;
  const isNewPhase = task?.step.kind === 'actions' && start.tasks[0]?.step.kind !== 'actions';
  return isNewPhase ? undefined : task?.seat;
}

export const search: SearchRules<Ages, AgesAction, AgesWeights> = {
  weights: WEIGHTS,
  efforts: {
    normal: { width: 3, moves: 1, worlds: 1, whim: 24, blindSpots: { might: 8 } },
    strong: { width: 8, moves: 90, worlds: 8 },
  },
  conceal,
  imagine,
  candidates: (world, seat, weights) =>
    ranked(world, seat, weights).map(({ option }, rank) => ({
      action: actionOf(option),
      bias: -PRECEDENCE * rank,
    })),
  apply(world, _seat, { move, price, cardIds }) {
    if (!move) throw new Error('the action has no move');
    choose(world, { move, price, cardIds }, endsRollout);
  },
  nextSeat,
  evaluate,
};
