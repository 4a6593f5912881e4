import { isAllowed } from '../../../protocol/action';
import { auctionedPlant, type MegawattAction } from '../../../protocol/megawatt';

export interface BidRange {
  lowest: number;
  highest: number;
  actionFor: (amount: number) => MegawattAction;
}

/** A server offers every amount, or only the two ends of the range. Both are read the same way. */
export function bidRangeFor(
  offers: readonly MegawattAction[],
  plant: number | undefined,
): BidRange | undefined {
  const bids = offers.filter((offer) => isAllowed(offer) && auctionedPlant(offer) === plant);
  const amounts = bids.map((offer) => offer.auctionValue ?? plant ?? 0);
  const lowest = Math.min(...amounts);
  const base = bids[amounts.indexOf(lowest)];
  if (!base) return undefined;
  return {
    lowest,
    highest: Math.max(...amounts),
    actionFor: (amount) => bids[amounts.indexOf(amount)] ?? { ...base, auctionValue: amount },
  };
}
