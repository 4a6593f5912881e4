/** What a seat is asked, and what its answer does. */
import { readOwnMove } from '../../../src/catalogue/terraforming/ownMoves';
import type { TerraformingAction } from '../../../src/protocol/terraforming';
import type { Objection } from '../../engine/objection';
import { answerTask, taskOf, taskOffers } from './interpreter';
import { turnOffers } from './menu';
import { chooseInResearch, RESEARCH_KINDS, researchOffers } from './research';
import { playerAt, type Terraforming } from './state';
import { playTurn, TURN_KINDS } from './turn';

export function offers(state: Terraforming, seat: number): TerraformingAction[] {
  const task = taskOf(state, seat);
  if (task) return taskOffers(state, task);
  const isTurn =
    state.tasks.length === 0 &&
    state.active === seat &&
    (state.stage === 'actions' || state.stage === 'greeneries');
  return isTurn ? turnOffers(state, seat) : researchOffers(playerAt(state, seat));
}

export function apply(
  draft: Terraforming,
  seat: number,
  action: TerraformingAction,
): Objection | undefined {
  const task = taskOf(draft, seat);
  if (task) {
    answerTask(draft, task, action);
    return undefined;
  }
  const { choosing } = playerAt(draft, seat);
  return choosing
    ? chooseInResearch(draft, seat, readOwnMove(choosing, action, RESEARCH_KINDS))
    : playTurn(draft, seat, readOwnMove('MAIN', action, TURN_KINDS));
}
