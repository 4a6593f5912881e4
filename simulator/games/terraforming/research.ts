/** The choices that every player makes at once: corporation, preludes, draft and purchases. */
import { unhandled } from '../../../src/catalogue/moves';
import { cardOf } from '../../../src/catalogue/terraforming/cards';
import { PRELUDES_KEPT } from '../../../src/catalogue/terraforming/figures';
import type { OwnMove } from '../../../src/catalogue/terraforming/ownMoves';
import { say } from '../../../src/catalogue/terraforming/phrases';
import type { TerraformingAction } from '../../../src/protocol/terraforming';
import { note } from '../../engine/journal';
import { type Objection, objection } from '../../engine/objection';
import { charterOf } from './counts';
import { BAD_SELECTION, isSelectionAmong, takeInHand, without } from './deck';
import { cardPriceOf, fundsFor } from './payment';
import { type Player, playerAt, type Terraforming } from './state';
import { offer } from './steps/handler';

export const RESEARCH_KINDS = ['pickCorporation', 'keepPreludes', 'draft', 'buyCards'] as const;

const TOO_EXPENSIVE = objection('TooExpensive', say('refusal.tooExpensive'));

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

function buyCards(draft: Terraforming, seat: number, kept: string[]): Objection | undefined {
  const player = playerAt(draft, seat);
  if (!isSelectionAmong(player.drafted, kept)) return BAD_SELECTION;
  if (kept.length > mostCards(player)) return TOO_EXPENSIVE;
  draft.discards.push(...without(player.drafted, kept));
  player.drafted = [];
  delete player.choosing;
  takeInHand(draft, seat, kept, 'buys');
  if (kept.length === 0) note(draft, seat, say('buysNothing'));
  // The opening hand is paid for when the corporation is revealed.
  if (draft.stage === 'purchases') {
    draft.tasks.push({
      seat,
      step: { kind: 'bill', price: { cost: kept.length * cardPriceOf(player) } },
    });
  }
  return undefined;
}

/** A hand that is free is taken whole, when the corporation is revealed. */
function askForOpeningHand(player: Player): void {
  if (charterOf(player).freeHand) delete player.choosing;
  else player.choosing = 'END_DRAFT';
}

export function chooseInResearch(
  draft: Terraforming,
  seat: number,
  move: OwnMove<(typeof RESEARCH_KINDS)[number]>,
): Objection | undefined {
  const player = playerAt(draft, seat);
  switch (move.kind) {
    case 'pickCorporation':
      player.corporations = [move.card];
      if (draft.options.prelude) player.choosing = 'PRELUDE';
      else askForOpeningHand(player);
      note(draft, seat, say('picksCorporation'), {
        secret: { phrase: say('picksCorporation.secret', { card: move.card }) },
      });
      return undefined;
    case 'keepPreludes':
      if (move.cards.length !== PRELUDES_KEPT || !isSelectionAmong(player.preludes, move.cards))
        return BAD_SELECTION;
      player.preludes = move.cards;
      askForOpeningHand(player);
      return undefined;
    case 'draft':
      player.packet = without(player.packet, [move.card]);
      player.drafted.push(move.card);
      delete player.choosing;
      return undefined;
    case 'buyCards':
      return buyCards(draft, seat, move.cards);
    default:
      return unhandled(move);
  }
}
