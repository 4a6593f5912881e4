import { type MegawattOffer, readOffers } from '../../../catalogue/megawatt/moves';
import { type OfKind, only } from '../../../catalogue/moves';
import { isAllowed } from '../../../protocol/action';
import type { MegawattAction, MegawattState } from '../../../protocol/megawatt';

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

/** The selection named `bid`. */
export interface BidChoice {
  plant?: number;
  amount?: number;
}

export interface Bidding {
  bids: OfKind<MegawattOffer, 'open' | 'raise'>[];
  pass: MegawattOffer | undefined;
  fold: MegawattOffer | undefined;
  /** Whether a plant is already up. */
  isRunning: boolean;
  plant: number | undefined;
  range: BidRange | undefined;
  amount: number;
}

/** The bid in hand: what was chosen, or else the least for the first plant on offer. */
export function biddingOf(
  state: MegawattState,
  actions: readonly MegawattAction[],
  choice: BidChoice,
): Bidding {
  const offers = readOffers('AUCTION', actions);
  const openings = only(offers, 'open');
  const raises = only(offers, 'raise');
  const [pass] = only(offers, 'pass');
  const [fold] = only(offers, 'fold');
  const isRunning = openings.length === 0 && (raises.length > 0 || pass !== undefined);
  const bids = isRunning ? raises : openings;
  const plant = choice.plant ?? bids[0]?.plant ?? state.board?.auction?.plant ?? pass?.plant;
  const range = bidRangeFor(bids, plant);
  return { bids, pass, fold, isRunning, plant, range, amount: choice.amount ?? range?.lowest ?? 0 };
}
