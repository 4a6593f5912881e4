import { only } from '../../../catalogue/moves';
import { findCard } from '../../../catalogue/terraforming/cards';
import { readOffers } from '../../../catalogue/terraforming/moves';
import { cardName } from '../../../catalogue/terraforming/words';
import type { Id } from '../../../protocol/action';
import { actionsOf } from '../../../protocol/state';
import type { TerraformingAction } from '../../../protocol/terraforming';
import type { OfferReader } from '../../frame/offers';
import { type Text } from '../text';
import { cardsIn, type TerraformingViewProps } from '../view';

export interface HeldCard {
  id: Id;
  /** After discounts, when the server says. */
  cost?: number;
  refusal?: string;
  /** `offered` now, `foreseen` for the viewer's turn, or neither when the server says nothing. */
  verdict?: 'offered' | 'foreseen';
}

/** The viewer's hand, with what the server says of each card. */
export function handOf(
  t: Text,
  { reasonOf }: OfferReader,
  { state, userId }: TerraformingViewProps,
): HeldCard[] {
  const offers = only(
    readOffers(state.state, actionsOf<TerraformingAction>(state, userId)),
    'play',
  );
  return cardsIn(state.hands?.[userId]).map(({ value: id, cost, reason, phrases }) => {
    const offer = offers.find(({ card }) => card === id);
    if (offer) return { id, cost: offer.cost, refusal: reasonOf(offer.action), verdict: 'offered' };
    if (cost === undefined) return { id };
    return { id, cost, refusal: t.read.text(phrases?.reason) ?? reason, verdict: 'foreseen' };
  });
}

export const isPlayable = ({ verdict, refusal }: HeldCard): boolean =>
  verdict !== undefined && refusal === undefined;

const by =
  (rank: (card: HeldCard) => number) =>
  (a: HeldCard, b: HeldCard): number =>
    rank(a) - rank(b);
const byPrice = by(({ id, cost }) => cost ?? findCard(id)?.cost ?? 0);
const byPlayability = by((card) => Number(!isPlayable(card)));
const byColour = by(({ id }) => ['green', 'blue', 'event'].indexOf(findCard(id)?.kind ?? ''));

export const ORDERS = {
  arrival: () => 0,
  playability: (a, b) => byPlayability(a, b) || byPrice(a, b),
  price: byPrice,
  colour: (a, b) => byColour(a, b) || byPrice(a, b),
  name: (a, b, t) => cardName(t, a.id).localeCompare(cardName(t, b.id), t.language),
} satisfies Record<string, (a: HeldCard, b: HeldCard, t: Text) => number>;
export type Order = keyof typeof ORDERS;
