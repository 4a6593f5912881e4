import { kindOf } from '../../../src/protocol/action';
import type { TerraformingAction } from '../../../src/protocol/terraforming';
import type { OrderRules } from '../../engine/rules';
import { isSolo, playerAt, type Terraforming } from './state';

/** Passes at the turn menu. Any other question is still put to the player. */
export const earlyPass: OrderRules<Terraforming, TerraformingAction> = {
  terms: (state, seat) =>
    state.stage === 'actions' && !isSolo(state) && !playerAt(state, seat).passed
      ? { orderId: `${state.generation}` }
      : undefined,
  choose: (offers) => offers.find((offer) => kindOf(offer) === 'ActionPass'),
};
