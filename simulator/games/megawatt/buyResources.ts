import { sum } from '../../../src/catalogue/lists';
import { fitsIn, fuelPrice, NO_FUEL, storageOf } from '../../../src/catalogue/megawatt/fuel';
import { say } from '../../../src/catalogue/megawatt/phrases';
import { FUELS, type Fuels, fuelsFrom, type MegawattAction } from '../../../src/protocol/megawatt';
import { note } from '../../engine/journal';
import { isNextInQueue, type Phase } from './phase';
import { finishTurn } from './round';
import { type Megawatt, playerAt } from './state';

function priceOf(state: Megawatt, basket: Fuels): number {
  return sum(FUELS.map((fuel) => fuelPrice(fuel, state.fuelMarket[fuel], basket[fuel])));
}

export function purchaseOf(state: Megawatt, basket: Fuels): MegawattAction {
  return {
    class: 'action.buyResources.ActionBuyResources',
    nbCoal: basket.COAL,
    nbOil: basket.OIL,
    nbWaste: basket.WASTE,
    nbUranium: basket.URANIUM,
    price: priceOf(state, basket),
  };
}

export function canBuy(state: Megawatt, seat: number, basket: Fuels): boolean {
  const { money, plants, fuel: held } = playerAt(state, seat);
  const stock = fuelsFrom((fuel) => held[fuel] + basket[fuel]);
  return priceOf(state, basket) <= money && fitsIn(storageOf(plants), stock);
}

function possibleBaskets(state: Megawatt, seat: number): Fuels[] {
  const baskets = [NO_FUEL];
  for (const fuel of FUELS) {
    // The loop also visits the baskets that it adds, so each grows until it no longer can.
    for (const basket of baskets) {
      const larger = { ...basket, [fuel]: basket[fuel] + 1 };
      if (canBuy(state, seat, larger)) baskets.push(larger);
    }
  }
  return baskets;
}

export const buyResourcesPhase: Phase = {
  isAwaited: isNextInQueue,

  offers: (state, seat) => possibleBaskets(state, seat).map((basket) => purchaseOf(state, basket)),
};

export function buyFuel(draft: Megawatt, seat: number, basket: Fuels, price: number): undefined {
  const player = playerAt(draft, seat);
  player.money -= price;
  for (const fuel of FUELS) {
    player.fuel[fuel] += basket[fuel];
    draft.fuelMarket[fuel] -= basket[fuel];
  }
  note(draft, seat, price > 0 ? say('buysFuel', { fuel: basket, price }) : say('buysNoFuel'));
  finishTurn(draft, seat);
}
