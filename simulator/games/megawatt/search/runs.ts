import { fuelPrice } from '../../../../src/catalogue/megawatt/fuel';
import { plantOf } from '../../../../src/catalogue/megawatt/plants';
import type { Fuels } from '../../../../src/protocol/megawatt';

/** Running some of a player's plants once. */
export interface Run {
  output: number;
  /** The fuel that it takes beyond what is held, and its price: infinite if the market is short. */
  basket: Fuels;
  price: number;
}

export function capacityOf(plants: readonly number[]): number {
  return plants.reduce((houses, plant) => houses + plantOf(plant).houses, 0);
}

/** `chosen` has a bit for each plant. */
function runOf(plants: readonly number[], chosen: number, held: Fuels, market: Fuels): Run {
  let [output, hybrid] = [0, 0];
  let [coal, oil, waste, uranium] = [-held.COAL, -held.OIL, -held.WASTE, -held.URANIUM];
  plants.forEach((plant, index) => {
    if (!(chosen & (1 << index))) return;
    const { kind, burns, houses } = plantOf(plant);
    output += houses;
    if (kind === 'COAL') coal += burns;
    else if (kind === 'OIL') oil += burns;
    else if (kind === 'WASTE') waste += burns;
    else if (kind === 'URANIUM') uranium += burns;
    else hybrid += burns;
  });
  // Coal and oil share their prices, so the more plentiful is the cheaper.
  for (; hybrid > 0; hybrid--) {
    if (coal < 0 || (oil >= 0 && market.COAL - coal >= market.OIL - oil)) coal += 1;
    else oil += 1;
  }
  const basket = {
    COAL: Math.max(0, coal),
    OIL: Math.max(0, oil),
    WASTE: Math.max(0, waste),
    URANIUM: Math.max(0, uranium),
  };
  const price =
    fuelPrice('COAL', market.COAL, basket.COAL) +
    fuelPrice('OIL', market.OIL, basket.OIL) +
    fuelPrice('WASTE', market.WASTE, basket.WASTE) +
    fuelPrice('URANIUM', market.URANIUM, basket.URANIUM);
  return { output, basket, price };
}

/** The cheapest way to run each set of the plants, from none of them to all. */
export function runsOf(plants: readonly number[], held: Fuels, market: Fuels): Run[] {
  const runs: Run[] = [];
  for (let chosen = 0; chosen < 2 ** plants.length; chosen++)
    runs.push(runOf(plants, chosen, held, market));
  return runs;
}

/** The most houses that the fuel in stock can power. */
export function outputWith(plants: readonly number[], held: Fuels, market: Fuels): number {
  let most = 0;
  for (const { output, price } of runsOf(plants, held, market)) {
    if (price === 0 && output > most) most = output;
  }
  return most;
}
