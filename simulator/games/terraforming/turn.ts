import { plural } from '../../../src/catalogue/french';
import { kindOf } from '../../../src/protocol/action';
import type { Refusal } from '../../../src/protocol/outcome';
import type { TerraformingAction } from '../../../src/protocol/terraforming';
import { note, say } from '../../engine/journal';
import { pickedAmong, without } from './deck';
import { startTurn } from './generation';
import { mainOffer, orderOffers, placeOrder, plantOffer } from './orders';
import { BAD_SELECTION } from './research';
import { playerAt, type Terraforming } from './state';

export function turnOffers(state: Terraforming, seat: number): TerraformingAction[] {
  const pass = mainOffer('ActionPass');
  if (state.stage === 'greeneries') return [plantOffer(state, seat), pass];
  const emptyHand = playerAt(state, seat).hand.length === 0 ? 'Aucune carte en main' : undefined;
  return [
    ...orderOffers(state, seat),
    mainOffer('ActionVenteDeBrevet', { soldCardIds: [] }, emptyHand),
    pass,
  ];
}

function sell(
  draft: Terraforming,
  seat: number,
  { soldCardIds }: TerraformingAction,
): Refusal | undefined {
  const player = playerAt(draft, seat);
  const sold = pickedAmong(player.hand, soldCardIds);
  if (!sold?.length) return BAD_SELECTION;
  player.hand = without(player.hand, sold);
  player.stock.money += sold.length;
  draft.discards.push(...sold);
  draft.actionsTaken += 1;
  note(draft, seat, say`vend ${plural(sold.length, 'carte')}`);
  return undefined;
}

/** After an action, Passer only ends the turn. */
function pass(draft: Terraforming, seat: number): void {
  const isForGood = draft.actionsTaken === 0 || draft.stage === 'greeneries';
  playerAt(draft, seat).passed = isForGood;
  note(draft, seat, [isForGood ? 'passe' : 'finit son tour']);
  if (draft.stage === 'actions') startTurn(draft, seat + 1);
}

export function playTurn(
  draft: Terraforming,
  seat: number,
  action: TerraformingAction,
): Refusal | undefined {
  const kind = kindOf(action);
  if (kind === 'ActionVenteDeBrevet') return sell(draft, seat, action);
  if (kind === 'ActionPass') pass(draft, seat);
  else placeOrder(draft, seat, action);
  return undefined;
}
