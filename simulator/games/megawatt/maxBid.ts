import { readMove } from '../../../src/catalogue/megawatt/moves';
import type { MegawattAction } from '../../../src/protocol/megawatt';
import type { OrderRules } from '../../engine/rules';
import { type Megawatt, playerAt } from './state';

/** Raises by the least that it can, up to the amount, and then passes. */
export const maxBid: OrderRules<Megawatt, MegawattAction> = {
  terms(state, seat) {
    const { auction, round } = state;
    if (!auction?.bidders.includes(seat)) return undefined;
    return {
      orderId: `${round}.${auction.plant}`,
      // The leader may say that their bid is their last.
      least: Math.max(...auction.bids) + (seat === auction.leader ? 0 : 1),
      most: playerAt(state, seat).money,
    };
  },

  // The lowest raise is offered first, and the pass last.
  choose: (offers, most = 0) =>
    offers.find((offer) => {
      const move = readMove('AUCTION', offer);
      return move.kind === 'pass' || (move.kind === 'raise' && move.amount <= most);
    }),
};
