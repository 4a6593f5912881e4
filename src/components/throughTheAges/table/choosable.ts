import { unhandled } from '../../../catalogue/moves';
import { findCard } from '../../../catalogue/throughTheAges/cards';
import type { AgesOffer } from '../../../catalogue/throughTheAges/moves';

/** The thing on the table on which a move is made. */
export type Place =
  | `row:${number}`
  | `hand:${string}`
  /** A card of my civilisation, a pact or a common tactic. */
  | `card:${string}`
  | 'population'
  /** The bar's button. */
  | 'bar'
  /** An answer that is about no piece, and is listed beside the table. */
  | 'list';

export function placeOf(offer: AgesOffer): Place {
  const via = 'via' in offer ? offer.via : undefined;
  if (via !== undefined) {
    const kind = findCard(via)?.kind;
    if (kind === 'event') return 'list';
    return kind === 'action' ? `hand:${via}` : `card:${via}`;
  }
  switch (offer.kind) {
    case 'take':
      return `row:${offer.slot}`;
    case 'grow':
      return 'population';
    case 'build':
    case 'enlist':
    case 'upgrade':
    case 'destroy':
    case 'stage':
    case 'use':
    case 'copyTactic':
    case 'cancelPact':
      return `card:${offer.card}`;
    case 'develop':
    case 'revolt':
    case 'lead':
    case 'playCard':
    case 'playTactic':
    case 'prepare':
    case 'attack':
    case 'offerPact':
      return `hand:${offer.card}`;
    case 'endTurn':
    case 'pass':
    case 'discard':
      return 'bar';
    case 'resign':
    case 'accept':
    case 'defend':
    case 'bid':
    case 'colonise':
    case 'choose':
      return 'list';
    default:
      return unhandled(offer);
  }
}

export type Choosable = (place: Place) => AgesOffer[];

/** The offers that each place holds, the refused ones included. */
export function choosable(offers: readonly AgesOffer[]): Choosable {
  return (place) => offers.filter((offer) => placeOf(offer) === place);
}
