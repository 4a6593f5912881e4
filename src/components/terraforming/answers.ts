/** Fills in the offers that a player completes, for the panels and the wide table alike. */
import type { TerraformingOffer } from '../../catalogue/terraforming/moves';
import type { Id } from '../../protocol/action';
import type { TerraformingAction } from '../../protocol/terraforming';

/** A draft goes back with its card in `draftedCardId`, whichever field offered it. */
export function actionOf(offer: TerraformingOffer): TerraformingAction {
  return offer.kind === 'draft' ? { ...offer.action, draftedCardId: offer.card } : offer.action;
}

/** The action that keeps, buys or sells these cards. */
export function withCards(
  offer: TerraformingOffer<'keepPreludes' | 'buyCards' | 'sell'>,
  cards: Id[],
): TerraformingAction {
  const { action } = offer;
  if (offer.kind === 'keepPreludes') return { ...action, preludes: cards, nbPrelude: offer.count };
  return offer.kind === 'sell'
    ? { ...action, soldCardIds: cards, ok: true }
    : { ...action, keptCardIds: cards, maxCards: 0 };
}

/** Each offer is one set of the cards seen. */
export function keeping(
  offers: TerraformingOffer<'keepSeen'>[],
  picked: Id[],
): TerraformingAction | undefined {
  return offers.find(({ cards }) => picked.every((id) => cards.includes(id)))?.action;
}
