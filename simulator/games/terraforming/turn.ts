import type { OwnMove } from '../../../src/catalogue/terraforming/ownMoves';
import { say } from '../../../src/catalogue/terraforming/phrases';
import { note } from '../../engine/journal';
import type { Objection } from '../../engine/objection';
import { BAD_SELECTION, isSelectionAmong, without } from './deck';
import { startTurn } from './generation';
import { placeOrder } from './orders';
import { ORDER_KINDS, playerAt, type Terraforming } from './state';

export const TURN_KINDS = [...ORDER_KINDS, 'sell', 'pass'] as const;

function sell(draft: Terraforming, seat: number, sold: string[]): Objection | undefined {
  const player = playerAt(draft, seat);
  if (sold.length === 0 || !isSelectionAmong(player.hand, sold)) return BAD_SELECTION;
  player.hand = without(player.hand, sold);
  player.stock.money += sold.length;
  draft.discards.push(...sold);
  draft.actionsTaken += 1;
  note(draft, seat, say('sells', { count: sold.length }));
  return undefined;
}

/** After an action, Passer only ends the turn. */
function pass(draft: Terraforming, seat: number): void {
  const isForGood = draft.actionsTaken === 0 || draft.stage === 'greeneries';
  playerAt(draft, seat).passed = isForGood;
  note(draft, seat, say(isForGood ? 'passes' : 'endsTurn'));
  if (draft.stage === 'actions') startTurn(draft, seat + 1);
}

export function playTurn(
  draft: Terraforming,
  seat: number,
  move: OwnMove<(typeof TURN_KINDS)[number]>,
): Objection | undefined {
  if (move.kind === 'sell') return sell(draft, seat, move.cards);
  if (move.kind === 'pass') pass(draft, seat);
  else placeOrder(draft, seat, move);
  return undefined;
}
