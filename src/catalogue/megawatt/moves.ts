import { kindOf } from '../../protocol/action';
import {
  auctionedPlant,
  burntFuel,
  type Consumption,
  type Fuels,
  type MegawattAction,
  outputOf,
  purchasedFuel,
} from '../../protocol/megawatt';
import { moveReader, type Offered } from '../moves';

export type MegawattMove =
  | { kind: 'open'; plant: number; amount: number }
  | { kind: 'raise'; plant: number; amount: number }
  /** Leaves this auction. A server need not repeat the plant. */
  | { kind: 'pass'; plant?: number }
  /** Buys no plant this round. */
  | { kind: 'fold' }
  | { kind: 'scrap'; plant: number }
  | { kind: 'buyFuel'; basket: Fuels; price: number }
  | { kind: 'build'; cities: string[]; price: number }
  | { kind: 'stopBuilding' }
  /** `output` is in houses, before the cap of the player's cities. */
  | { kind: 'power'; runs: Record<string, Consumption>; burnt: Fuels; output: number };

export type MegawattOffer = Offered<MegawattMove, MegawattAction>;

function readAuction(action: MegawattAction): MegawattMove | undefined {
  const plant = auctionedPlant(action);
  // A bid that names no amount is at the plant's number.
  const bid = plant === undefined ? undefined : { plant, amount: action.auctionValue ?? plant };
  switch (kindOf(action)) {
    case 'NewAuctionAction':
      return bid && { kind: 'open', ...bid };
    case 'AuctionAction':
      return bid && { kind: 'raise', ...bid };
    case 'ActionAuctionPass':
      return { kind: 'pass', plant };
    case 'ActionAuctionFold':
      return { kind: 'fold' };
    default:
      return undefined;
  }
}

function read(phase: string, action: MegawattAction): MegawattMove | undefined {
  const { price, cities = [], powerPlantPrice: plant, detailConsumptions: runs = {} } = action;
  switch (phase) {
    case 'AUCTION':
      return readAuction(action);
    case 'REMOVE_PLANT':
      return plant === undefined ? undefined : { kind: 'scrap', plant };
    case 'BUY_RESOURCES': {
      const basket = purchasedFuel(action);
      if (!Object.values(basket).some(Boolean)) return { kind: 'buyFuel', basket, price: 0 };
      return price === undefined ? undefined : { kind: 'buyFuel', basket, price };
    }
    case 'BUY_HOUSE':
      if (cities.length === 0) return { kind: 'stopBuilding' };
      return price === undefined ? undefined : { kind: 'build', cities: cities.map(String), price };
    case 'CONSUMPTION':
      return { kind: 'power', runs, burnt: burntFuel(action), output: outputOf(action) };
    default:
      return undefined;
  }
}

export const { readMove, readOffers } = moveReader(read);
