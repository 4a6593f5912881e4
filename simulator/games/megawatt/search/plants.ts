import { maxBy } from '../../../../src/catalogue/lists';
import { figuresFor, incomeFor } from '../../../../src/catalogue/megawatt/figures';
import { FUEL_SLOTS, resupplyFor } from '../../../../src/catalogue/megawatt/fuel';
import { plantOf } from '../../../../src/catalogue/megawatt/plants';
import { type Fuel, type Fuels, fuelsFrom } from '../../../../src/protocol/megawatt';
import { portion } from '../../../engine/portion';
import { goalsOf, type Megawatt, mostCities, playerAt } from '../state';
import { capacityOf, runsOf } from './runs';
import type { MegawattWeights } from './weights';

/** What a token is taken to cost when the market has run out. */
const SHORTAGE_PRICES: Fuels = { COAL: 10, OIL: 10, WASTE: 10, URANIUM: 20 };

export function tokenPrice({ fuelMarket }: Megawatt, fuel: Fuel): number {
  return FUEL_SLOTS[fuel][fuelMarket[fuel] - 1] ?? SHORTAGE_PRICES[fuel];
}

/** By how many tokens a round the table's plants would outrun the resupply. */
export function shortfallOf(state: Megawatt): Fuels {
  const supply = resupplyFor(state.players.length, state.step);
  const shortfall = fuelsFrom((fuel) => -supply[fuel]);
  for (const { plants } of state.players) {
    for (const plant of plants) {
      const { kind, burns } = plantOf(plant);
      if (kind === 'HYBRID') {
        shortfall.COAL += burns / 2;
        shortfall.OIL += burns / 2;
      } else if (kind !== 'GREEN' && kind !== 'FUSION') {
        shortfall[kind] += burns;
      }
    }
  }
  return shortfall;
}

function incomeBetween(cities: number): number {
  const whole = Math.floor(cities);
  return incomeFor(whole) + (cities - whole) * (incomeFor(whole + 1) - incomeFor(whole));
}

/** Prices sets of plants for one seat, in Elektro. */
export class PlantJudge {
  private readonly tokenPrices: Fuels;
  /** From 0 to 1, as the largest network nears the size that ends the game. */
  private readonly lateness: number;
  private readonly endCities: number;

  constructor(
    private readonly state: Megawatt,
    private readonly seat: number,
    private readonly weights: MegawattWeights,
  ) {
    const shortfall = shortfallOf(state);
    this.tokenPrices = fuelsFrom((fuel) =>
      Math.max(1, tokenPrice(state, fuel) + weights.scarcity * shortfall[fuel]),
    );
    this.endCities = goalsOf(state).endCities;
    const toGo = this.endCities - mostCities(state) - 1;
    const sight = Math.min(this.endCities - 1, weights.endInSight);
    this.lateness = portion(1 - toGo / sight);
  }

  /** The plant that would be missed least. */
  weakest(plants: readonly number[]): number | undefined {
    const { scrapFuel } = this.weights;
    return maxBy(plants, (plant) => scrapFuel * this.runningCost(plant) - plantOf(plant).houses);
  }

  /** The seat's plants once it has bought this one. */
  with(plant: number): number[] {
    const { plants } = playerAt(this.state, this.seat);
    const isFull = plants.length >= figuresFor(this.state.players.length).plantLimit;
    const scrapped = isFull ? this.weakest(plants) : undefined;
    return [...plants.filter((other) => other !== scrapped), plant];
  }

  /** What plants would bring this round, soon after and at the end, with `money` left to spend. */
  worth(plants: readonly number[], money: number): number {
    const { weights, lateness } = this;
    const { cities, fuel } = playerAt(this.state, this.seat);
    let [now, soon] = [0, 0];
    for (const { output, price } of runsOf(plants, fuel, this.state.fuelMarket)) {
      if (price > money) continue;
      const network = cities.length + (money - price) / weights.cityPrice;
      const powered = Math.min(output, network);
      const profit = weights.profitNow * (incomeBetween(powered) - price);
      now = Math.max(now, profit + lateness * weights.finalCity * powered);
      soon = Math.max(soon, incomeBetween(Math.min(output, network + weights.growth)) - price);
    }
    let lasting = 0;
    for (const plant of plants) {
      const size = weights.lastingHouse * (plantOf(plant).houses - weights.smallPlant);
      lasting += Math.max(0, size - weights.lastingFuel * this.runningCost(plant));
    }
    const capacity = Math.min(capacityOf(plants), this.endCities + 1);
    const later = weights.profitSoon * soon + lasting;
    return now + (1 - lateness) * later + lateness * weights.finalCapacity * capacity;
  }

  private runningCost(plant: number): number {
    const { kind, burns } = plantOf(plant);
    if (kind === 'GREEN' || kind === 'FUSION') return 0;
    const prices = this.tokenPrices;
    return burns * (kind === 'HYBRID' ? Math.min(prices.COAL, prices.OIL) : prices[kind]);
  }
}
