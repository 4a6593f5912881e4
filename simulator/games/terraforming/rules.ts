import * as v from 'valibot';
import { idSchema, kindOf } from '../../../src/protocol/action';
import type { Refusal } from '../../../src/protocol/outcome';
import type { TerraformingAction, TerraformingState } from '../../../src/protocol/terraforming';
import { draftOf } from '../../engine/draft';
import { phrasebook } from '../../../src/catalogue/tablePhrases';
import type { Rules } from '../../engine/rules';
import { bot } from './bot/bot';
import { advance } from './generation';
import { questionOf } from './interpreter';
import { chooseInResearch, researchOffers } from './research';
import { results } from './score';
import { setUp } from './setUp';
import { playerAt, type Terraforming } from './state';
import { statistics } from './statistics';
import { playTurn, turnOffers } from './turn';
import { view } from './view';

const cardIds = v.array(idSchema);
const INPUTS: Record<string, v.ObjectEntries> = {
  // Clients send `maxCards` back as 0. It is never read.
  EndDraftAction: { keptCardIds: cardIds, maxCards: v.optional(v.number()) },
  PreludeAction: { preludes: cardIds },
  ActionVenteDeBrevet: { soldCardIds: cardIds },
};

function offers(state: Terraforming, seat: number): TerraformingAction[] {
  const [task] = state.tasks;
  if (task?.seat === seat) return questionOf(task).offers(state, task);
  const isTurn =
    !task && state.active === seat && (state.stage === 'actions' || state.stage === 'greeneries');
  return isTurn ? turnOffers(state, seat) : researchOffers(playerAt(state, seat));
}

function apply(draft: Terraforming, seat: number, action: TerraformingAction): Refusal | undefined {
  const [task] = draft.tasks;
  if (task?.seat !== seat)
    return (playerAt(draft, seat).choosing ? chooseInResearch : playTurn)(draft, seat, action);
  draft.tasks.shift();
  questionOf(task).answer(draft, task, action);
  return undefined;
}

export const terraforming: Rules<Terraforming, TerraformingAction, TerraformingState> = {
  key: 'terraforming',
  version: 1,
  phrasebook,
  setUp,
  offers,
  inputs: (offer) => INPUTS[kindOf(offer)],
  play(state, seat, action) {
    const draft = draftOf(state);
    const refusal = apply(draft, seat, action);
    if (refusal) return refusal;
    advance(draft);
    return draft;
  },
  view,
  round: (state) => state.generation,
  results,
  statistics,
  bot,
};
