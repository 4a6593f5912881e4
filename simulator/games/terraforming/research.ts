/** The choices that every player makes at once: corporation, preludes, draft and purchases. */
import { cardName, cardOf } from '../../../src/catalogue/terraforming/cards';
import { PRELUDES_KEPT } from '../../../src/catalogue/terraforming/figures';
import { type Refusal, refuse } from '../../../src/protocol/outcome';
import type { TerraformingAction } from '../../../src/protocol/terraforming';
import { note, say } from '../../engine/journal';
import { pickedAmong, takeInHand, without } from './deck';
import { cardPriceOf, fundsFor } from './payment';
import { type Player, playerAt, type Terraforming } from './state';
import { offer } from './steps/handler';

export const BAD_SELECTION = refuse('BadSelection', 'Cette sélection de cartes n’est pas valable.');
const TOO_EXPENSIVE = refuse('TooExpensive', 'Vous n’avez pas de quoi payer autant de cartes.');

export function mostCards(player: Player): number {
  const [corporation] = player.corporations;
  const funds =
    corporation === undefined ? fundsFor(player, { cost: 0 }) : cardOf(corporation).cost;
  return Math.min(player.drafted.length, Math.floor(funds / cardPriceOf(player)));
}

export function researchOffers(player: Player): TerraformingAction[] {
  switch (player.choosing) {
    case 'CORPO_CHOICE':
      return player.corporations.map((corpoName) => offer('CorpoChoiceAction', { corpoName }));
    case 'PRELUDE':
      return [offer('PreludeAction', { preludes: player.preludes, nbPrelude: PRELUDES_KEPT })];
    case 'DRAFT':
      return player.packet.map((draftedCardId) => offer('DraftAction', { draftedCardId }));
    case 'END_DRAFT':
      return [
        offer('EndDraftAction', {
          keptCardIds: [],
          maxCards: mostCards(player),
          cost: cardPriceOf(player),
        }),
      ];
    case undefined:
      return [];
  }
}

function buyCards(
  draft: Terraforming,
  seat: number,
  { keptCardIds }: TerraformingAction,
): Refusal | undefined {
  const player = playerAt(draft, seat);
  const kept = pickedAmong(player.drafted, keptCardIds);
  if (!kept) return BAD_SELECTION;
  if (kept.length > mostCards(player)) return TOO_EXPENSIVE;
  draft.discards.push(...without(player.drafted, kept));
  player.drafted = [];
  delete player.choosing;
  takeInHand(draft, seat, kept, 'achète');
  if (kept.length === 0) note(draft, seat, say`n’achète ${'aucune carte'}`);
  // The opening hand is paid for when the corporation is revealed.
  if (draft.stage === 'purchases') {
    draft.tasks.push({
      seat,
      step: { kind: 'bill', price: { cost: kept.length * cardPriceOf(player) } },
    });
  }
  return undefined;
}

export function chooseInResearch(
  draft: Terraforming,
  seat: number,
  action: TerraformingAction,
): Refusal | undefined {
  const player = playerAt(draft, seat);
  switch (player.choosing) {
    case 'CORPO_CHOICE':
      player.corporations = [String(action.corpoName)];
      player.choosing = 'PRELUDE';
      note(draft, seat, ['choisit sa corporation'], {
        secret: { parts: say`choisit ${cardName(action.corpoName)}` },
      });
      return undefined;
    case 'PRELUDE': {
      const kept = pickedAmong(player.preludes, action.preludes);
      if (kept?.length !== PRELUDES_KEPT) return BAD_SELECTION;
      player.preludes = kept;
      player.choosing = 'END_DRAFT';
      return undefined;
    }
    case 'DRAFT':
      player.packet = without(player.packet, [action.draftedCardId]);
      player.drafted.push(String(action.draftedCardId));
      delete player.choosing;
      return undefined;
    default:
      return buyCards(draft, seat, action);
  }
}
