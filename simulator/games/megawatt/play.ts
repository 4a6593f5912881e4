import type { MegawattMove } from '../../../src/catalogue/megawatt/moves';
import { unhandled } from '../../../src/catalogue/moves';
import type { MegawattPhase } from '../../../src/protocol/megawatt';
import type { Objection } from '../../engine/objection';
import { auctionPhase, bid, fold, pass } from './auction';
import { build, buyHousePhase, stopBuilding } from './buyHouse';
import { buyFuel, buyResourcesPhase } from './buyResources';
import { consumptionPhase, power } from './consumption';
import type { Phase } from './phase';
import { removePlantPhase, scrap } from './removePlant';
import type { Megawatt } from './state';

export const PHASES: Record<MegawattPhase, Phase> = {
  AUCTION: auctionPhase,
  REMOVE_PLANT: removePlantPhase,
  BUY_RESOURCES: buyResourcesPhase,
  BUY_HOUSE: buyHousePhase,
  CONSUMPTION: consumptionPhase,
};

export function apply(draft: Megawatt, seat: number, move: MegawattMove): Objection | undefined {
  switch (move.kind) {
    case 'open':
    case 'raise':
      return bid(draft, seat, move.plant, move.amount);
    case 'pass':
      return pass(draft, seat);
    case 'fold':
      return fold(draft, seat);
    case 'scrap':
      return scrap(draft, seat, move.plant);
    case 'buyFuel':
      return buyFuel(draft, seat, move.basket, move.price);
    case 'build':
      return build(draft, seat, move.cities, move.price);
    case 'stopBuilding':
      return stopBuilding(draft, seat);
    case 'power':
      return power(draft, seat, move.burnt, move.output);
    default:
      return unhandled(move);
  }
}
