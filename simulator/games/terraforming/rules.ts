import * as v from 'valibot';
import { readOwnMove } from '../../../src/catalogue/terraforming/ownMoves';
import { phrasebook } from '../../../src/catalogue/terraforming/phrases';
import { idSchema } from '../../../src/protocol/action';
import type { TerraformingAction, TerraformingState } from '../../../src/protocol/terraforming';
import { draftOf } from '../../engine/draft';
import type { Objection } from '../../engine/objection';
import type { Rules } from '../../engine/rules';
import { bot } from './bot/bot';
import { earlyPass } from './earlyPass';
import { advance } from './generation';
import { answerTask, taskOf, taskOffers } from './interpreter';
import { turnOffers } from './menu';
import { chooseInResearch, RESEARCH_KINDS, researchOffers } from './research';
import { pointsOf, results } from './score';
import { setUp } from './setUp';
import { playerAt, type Terraforming } from './state';
import { statistics } from './statistics';
import { playTurn, TURN_KINDS } from './turn';
import { undo } from './undo';
import { upgrade } from './upgrade';
import { view } from './view';

const cardIds = v.array(idSchema);
// Clients send `maxCards` back as 0. The rules work out their own limit.
const PURCHASE_INPUTS = { keptCardIds: cardIds, maxCards: v.optional(v.number()) };

function inputs(offer: TerraformingAction): v.ObjectEntries | undefined {
  if (offer.keptCardIds) return PURCHASE_INPUTS;
  if (offer.preludes) return { preludes: cardIds };
  return offer.soldCardIds && { soldCardIds: cardIds };
}

function offers(state: Terraforming, seat: number): TerraformingAction[] {
  const task = taskOf(state, seat);
  if (task) return taskOffers(state, task);
  const isTurn =
    state.tasks.length === 0 &&
    state.active === seat &&
    (state.stage === 'actions' || state.stage === 'greeneries');
  return isTurn ? turnOffers(state, seat) : researchOffers(playerAt(state, seat));
}

function apply(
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

export const terraforming: Rules<Terraforming, TerraformingAction, TerraformingState> = {
  key: 'terraforming',
  version: 3,
  upgrade,
  phrasebook,
  setUp,
  offers,
  inputs,
  play(state, seat, action) {
    const draft = draftOf(state);
    const objection = apply(draft, seat, action);
    if (objection) return objection;
    advance(draft);
    return draft;
  },
  view,
  round: (state) => state.generation,
  points: pointsOf,
  results,
  statistics,
  undo,
  order: earlyPass,
  bot,
};
