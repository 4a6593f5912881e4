import * as v from 'valibot';
import { phrasebook } from '../../../src/catalogue/terraforming/phrases';
import { idSchema } from '../../../src/protocol/action';
import type { TerraformingAction, TerraformingState } from '../../../src/protocol/terraforming';
import { draftOf } from '../../engine/draft';
import type { Rules } from '../../engine/rules';
import { bot } from './bot/bot';
import { apply, offers } from './decisions';
import { earlyPass } from './earlyPass';
import { advance } from './generation';
import { pointsOf, results } from './score';
import { search } from './search/search';
import { setUp } from './setUp';
import type { Terraforming } from './state';
import { statistics } from './statistics';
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
  search,
};
