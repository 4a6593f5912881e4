import { at, range } from '../../../src/catalogue/lists';
import { figuresFor } from '../../../src/catalogue/megawatt/figures';
import { say } from '../../../src/catalogue/megawatt/phrases';
import type { MegawattAction } from '../../../src/protocol/megawatt';
import { note } from '../../engine/journal';
import { type Objection, objection } from '../../engine/objection';
import type { Phase } from './phase';
import { availablePlants, drawPlant } from './plantMarket';
import { finishTurn } from './round';
import { type Auction, type Megawatt, playerAt } from './state';

const PACKAGE = 'action.auction.';

export const FOLD: MegawattAction = { class: `${PACKAGE}ActionAuctionFold` };

export function passOn(price: number): MegawattAction {
  return { class: `${PACKAGE}ActionAuctionPass`, auctionPowerPlant: { price } };
}

export function bidOn(state: Megawatt, price: number, auctionValue: number): MegawattAction {
  const kind = state.auction ? `${PACKAGE}AuctionAction` : `${PACKAGE}NewAuctionAction`;
  return { class: kind, auctionPowerPlant: { price }, auctionValue };
}

export function bidRange(state: Megawatt, seat: number, plant: number): [number, number] {
  const { money } = playerAt(state, seat);
  if (state.auction) return [Math.max(...state.auction.bids) + 1, money];
  // The last buyer has no rival, and pays the plant's number.
  return [plant, state.queue.length === 1 ? Math.min(plant, money) : money];
}

/** The lowest and the highest bid; any amount between them may be sent. */
function bidOffers(state: Megawatt, seat: number, price: number): MegawattAction[] {
  const [lowest, highest] = bidRange(state, seat, price);
  if (lowest > highest) return [];
  return [...new Set([lowest, highest])].map((amount) => bidOn(state, price, amount));
}

function sell(draft: Megawatt, { plant, leader, bids }: Auction): void {
  const buyer = playerAt(draft, leader);
  const price = at(bids, leader);
  buyer.money -= price;
  buyer.plants.push(plant);
  buyer.done = 'bought';
  delete draft.auction;
  note(draft, leader, say('buysPlant', { plant, price }), { card: plant });
  draft.market = draft.market.filter((other) => other !== plant);
  drawPlant(draft);
  if (buyer.plants.length > figuresFor(draft.players.length).plantLimit) {
    draft.phase = 'REMOVE_PLANT';
  } else {
    finishTurn(draft, leader);
  }
}

/** Passes for those who cannot raise, and sells when only the leader is left. */
function callNextBidder(draft: Megawatt, auction: Auction): void {
  const next = at(auction.bidders, 0);
  if (next === auction.leader) return sell(draft, auction);
  // Passing for someone would tell the table how little they have.
  if (draft.options.money === 'hidden') return;
  if (playerAt(draft, next).money > Math.max(...auction.bids)) return;
  note(draft, next, say('cannotRaise'), { targets: [next] });
  auction.bidders.shift();
  callNextBidder(draft, auction);
}

function open(draft: Megawatt, seat: number, plant: number): Auction {
  const seats = draft.players.length;
  const clockwise = range(seats).map((offset) => (seat + offset) % seats);
  return {
    plant,
    leader: seat,
    bids: draft.players.map(() => 0),
    bidders: clockwise.filter((bidder) => draft.queue.includes(bidder)),
  };
}

export const auctionPhase: Phase = {
  isAwaited: (state, seat) => (state.auction?.bidders ?? state.queue)[0] === seat,

  offers(state, seat) {
    if (state.auction) {
      const price = state.auction.plant;
      return [...bidOffers(state, seat, price), passOn(price)];
    }
    const openings = availablePlants(state).flatMap((price) => bidOffers(state, seat, price));
    return state.round === 1 ? openings : [...openings, FOLD];
  },
};

export function bid(
  draft: Megawatt,
  seat: number,
  plant: number,
  amount: number,
): Objection | undefined {
  const [lowest, highest] = bidRange(draft, seat, plant);
  if (amount < lowest || amount > highest)
    return objection('InvalidBid', say('bidOutOfRange', { lowest, highest }));
  if (draft.auction) {
    note(draft, seat, say('raises', { plant, amount }), { targets: [draft.auction.leader] });
  } else if (draft.queue.length > 1) {
    note(draft, seat, say('opensAuction', { plant, amount }), { card: plant });
  }
  const auction = (draft.auction ??= open(draft, seat, plant));
  auction.leader = seat;
  auction.bids[seat] = amount;
  auction.bidders = [...auction.bidders.slice(1), seat];
  callNextBidder(draft, auction);
  return undefined;
}

export function pass(draft: Megawatt, seat: number): undefined {
  if (!draft.auction) throw new Error('there is no auction to pass on');
  note(draft, seat, say('passes'));
  draft.auction.bidders.shift();
  callNextBidder(draft, draft.auction);
}

export function fold(draft: Megawatt, seat: number): undefined {
  playerAt(draft, seat).done = 'folded';
  note(draft, seat, say('folds'));
  finishTurn(draft, seat);
}
