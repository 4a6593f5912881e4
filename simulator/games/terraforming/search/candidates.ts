import { at, maxBy } from '../../../../src/catalogue/lists';
import { readOwnOffers } from '../../../../src/catalogue/terraforming/ownMoves';
import { isAllowed } from '../../../../src/protocol/action';
import type { TerraformingAction } from '../../../../src/protocol/terraforming';
import type { Candidate } from '../../../engine/search';
import { offers } from '../decisions';
import { phaseOfTask, taskOf } from '../interpreter';
import { passOffer } from '../menu';
import { playerAt, type Terraforming } from '../state';
import { answerWorth } from './answers';
import type { Choice } from './choice';
import { Outlook } from './Outlook';
import { researchChoices } from './research';
import { turnChoices } from './turn';
import type { Judgement } from './weights';

/** An answer that is worth this many points less than the best is not tried. */
const CLOSE_CALL = 0.8;
/** The points by which rollouts must favour a move, for each place that it stands behind the first. */
const FIRST_THOUGHT = 0.15;

function choicesOf(world: Terraforming, seat: number, weights: Judgement): Choice[] {
  const task = taskOf(world, seat);
  const { choosing } = playerAt(world, seat);
  const phase = task ? phaseOfTask(task) : (choosing ?? 'MAIN');
  const moves = readOwnOffers(phase, offers(world, seat).filter(isAllowed));
  const outlook = new Outlook(world, seat, weights);
  if (task) {
    return moves
      .filter(({ kind }) => kind !== 'cancelPayment')
      .map((move) => ({ action: move.action, rank: answerWorth(outlook, task, move) }));
  }
  return choosing
    ? moves.flatMap((move) => researchChoices(outlook, move))
    : turnChoices(outlook, moves);
}

/** A rollout ends with the generation, which shows nothing of these decisions. */
function isBeyondRollouts({ stage, tasks }: Terraforming): boolean {
  return (
    stage === 'opening' ||
    stage === 'draft' ||
    stage === 'government' ||
    tasks[0]?.step.kind === 'remove'
  );
}

export function candidates(
  world: Terraforming,
  seat: number,
  weights: Judgement,
): Candidate<TerraformingAction>[] {
  const choices = choicesOf(world, seat, weights).sort((a, b) => b.rank - a.rank);
  const task = taskOf(world, seat);
  const floor = task ? at(choices, 0).rank - CLOSE_CALL : -Infinity;
  const isPlain = isBeyondRollouts(world) || task?.step.kind === 'bill';
  return choices
    .filter(({ rank }, index) => index === 0 || (!isPlain && rank > floor))
    .map(({ action }, index) => ({ action, bias: -FIRST_THOUGHT * Math.sqrt(index) }));
}

export function instinct(
  world: Terraforming,
  seat: number,
  weights: Judgement,
): TerraformingAction {
  const { rehearsal, stage, tasks } = world;
  if (rehearsal && rehearsal.seat !== seat && stage === 'actions' && tasks.length === 0)
    return passOffer();
  const best = maxBy(choicesOf(world, seat, weights), ({ rank }) => rank);
  if (!best) throw new Error('the seat has no decision');
  return best.action;
}
