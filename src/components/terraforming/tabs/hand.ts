import { only } from '../../../catalogue/moves';
import { cardName, findCard } from '../../../catalogue/terraforming/cards';
import { readOffers } from '../../../catalogue/terraforming/moves';
import type { Id } from '../../../protocol/action';
import { actionsOf } from '../../../protocol/state';
import type { TerraformingAction } from '../../../protocol/terraforming';
import { reasonOf } from '../../frame/offers';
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
export function handOf({ state, userId }: TerraformingViewProps): HeldCard[] {
  const offers = only(
    readOffers(state.state, actionsOf<TerraformingAction>(state, userId)),
    'play',
  );
  return cardsIn(state.hands?.[userId]).map(({ value: id, cost, reason }) => {
    const offer = offers.find(({ card }) => card === id);
    if (offer) return { id, cost: offer.cost, refusal: reasonOf(offer.action), verdict: 'offered' };
    return cost === undefined ? { id } : { id, cost, refusal: reason, verdict: 'foreseen' };
  });
}

export const isPlayable = ({ verdict, refusal }: HeldCard): boolean =>
  verdict !== undefined && refusal === undefined;

type Comparison = (a: HeldCard, b: HeldCard) => number;

const by =
  (rank: (card: HeldCard) => number): Comparison =>
  (a, b) =>
    rank(a) - rank(b);
const byPrice = by(({ id, cost }) => cost ?? findCard(id)?.cost ?? 0);
const byPlayability = by((card) => Number(!isPlayable(card)));
const byColour = by(({ id }) => ['green', 'blue', 'event'].indexOf(findCard(id)?.kind ?? ''));

export const ORDERS = {
  arrival: { label: 'Arrivée', compare: () => 0 },
  playability: { label: 'Jouables', compare: (a, b) => byPlayability(a, b) || byPrice(a, b) },
  price: { label: 'Prix', compare: byPrice },
  colour: { label: 'Couleur', compare: (a, b) => byColour(a, b) || byPrice(a, b) },
  name: { label: 'Nom', compare: (a, b) => cardName(a.id).localeCompare(cardName(b.id), 'fr') },
} satisfies Record<string, { label: string; compare: Comparison }>;
export type Order = keyof typeof ORDERS;
