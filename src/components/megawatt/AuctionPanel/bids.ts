import type { MegawattOffer } from '../../../catalogue/megawatt/moves';
import type { OfKind } from '../../../catalogue/moves';
import { isAllowed } from '../../../protocol/action';
import type { MegawattAction } from '../../../protocol/megawatt';

export interface BidRange {
  lowest: number;
  highest: number;
  actionFor: (amount: number) => MegawattAction;
}

/** A server offers every amount, or only the two ends of the range. Both are read the same way. */
export function bidRangeFor(
  offers: readonly OfKind<MegawattOffer, 'open' | 'raise'>[],
  plant: number | undefined,
): BidRange | undefined {
  const bids = offers.filter((offer) => isAllowed(offer.action) && offer.plant === plant);
  const amounts = bids.map((offer) => offer.amount);
  const lowest = Math.min(...amounts);
  const base = bids[amounts.indexOf(lowest)];
  if (!base) return undefined;
  return {
    lowest,
    highest: Math.max(...amounts),
    actionFor: (amount) =>
      bids[amounts.indexOf(amount)]?.action ?? { ...base.action, auctionValue: amount },
  };
}
