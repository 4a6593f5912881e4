import { type Consumption, type Fuel, FUELS, type Fuels, fuelsFrom } from '../../protocol/megawatt';
import { at, range, sum } from '../lists';
import { type Plant, type PlantKind, plantOf } from './plants';

export const NO_FUEL: Fuels = { COAL: 0, OIL: 0, WASTE: 0, URANIUM: 0 };
export const STARTING_MARKET: Fuels = { COAL: 24, OIL: 18, WASTE: 6, URANIUM: 8 };

const COMMON_SLOTS = range(24).map((slot) => 8 - Math.floor(slot / 3));

/** The price of each token's slot, dearest first: stock fills the market from that end. */
export const FUEL_SLOTS: Record<Fuel, readonly number[]> = {
  COAL: COMMON_SLOTS,
  OIL: COMMON_SLOTS,
  WASTE: COMMON_SLOTS,
  URANIUM: [16, 14, 12, 10, 8, 7, 6, 5, 4, 3, 2, 1],
};

/** By number of players from 2, then by step. */
const RESUPPLY: Record<Fuel, number[]>[] = [
  { COAL: [3, 4, 3], OIL: [2, 2, 4], WASTE: [1, 2, 3], URANIUM: [1, 1, 1] },
  { COAL: [4, 5, 3], OIL: [2, 3, 4], WASTE: [1, 2, 3], URANIUM: [1, 1, 1] },
  { COAL: [5, 6, 4], OIL: [3, 4, 5], WASTE: [2, 3, 4], URANIUM: [1, 2, 2] },
];

export function resupplyFor(players: number, step: number): Fuels {
  return fuelsFrom((fuel) => at(at(RESUPPLY, players - 2)[fuel], step - 1));
}

/** The price of the `count` cheapest tokens when `stock` are on the market. */
export function fuelPrice(fuel: Fuel, stock: number, count: number): number {
  if (count > stock) return Infinity;
  const slots = FUEL_SLOTS[fuel];
  let price = 0;
  for (let slot = stock - count; slot < stock; slot++) price += slots[slot] ?? 0;
  return price;
}

export function storageOf(plants: readonly number[]): Record<PlantKind, number> {
  const storage = { ...NO_FUEL, HYBRID: 0, GREEN: 0, FUSION: 0 };
  for (const { kind, burns } of plants.map(plantOf)) storage[kind] += 2 * burns;
  return storage;
}

/** Hybrid plants are one pool, shared by the coal and oil that other plants have no room for. */
export function fitsIn(storage: Record<PlantKind, number>, fuel: Fuels): boolean {
  const overflow = Math.max(0, fuel.COAL - storage.COAL) + Math.max(0, fuel.OIL - storage.OIL);
  return (
    overflow <= storage.HYBRID && fuel.WASTE <= storage.WASTE && fuel.URANIUM <= storage.URANIUM
  );
}

/** What still fits after scrapping a plant. Hybrid room goes first to the scarcer fuel. */
export function fuelKept(plants: readonly number[], fuel: Fuels, market: Fuels): Fuels {
  const storage = storageOf(plants);
  const kept = fuelsFrom((name) => Math.min(fuel[name], storage[name]));
  const scarcerFirst: Fuel[] = market.COAL < market.OIL ? ['COAL', 'OIL'] : ['OIL', 'COAL'];
  for (const name of scarcerFirst) {
    const moved = Math.min(fuel[name] - kept[name], storage.HYBRID);
    kept[name] += moved;
    storage.HYBRID -= moved;
  }
  return kept;
}

/** Each mix of fuel that runs the plant once. */
export function mixesFor({ kind, burns }: Plant): Partial<Fuels>[] {
  if (kind === 'GREEN' || kind === 'FUSION') return [{}];
  if (kind !== 'HYBRID') return [{ [kind]: burns }];
  return range(burns + 1).map((oil) => ({ COAL: burns - oil, OIL: oil }));
}

export type Runs = Record<string, Consumption>;

/** Every way to run some of the plants on this fuel, running none included. */
export function waysToRun(plants: readonly number[], fuel: Fuels): Runs[] {
  const [first, ...others] = plants;
  if (first === undefined) return [{}];
  const plant = plantOf(first);
  const running = mixesFor(plant).flatMap((resources) => {
    const left = fuelsFrom((name) => fuel[name] - (resources[name] ?? 0));
    if (FUELS.some((name) => left[name] < 0)) return [];
    const run = { housePowered: plant.houses, resources };
    return waysToRun(others, left).map((runs) => ({ [first]: run, ...runs }));
  });
  return [...running, ...waysToRun(others, fuel)];
}

/** The most houses that the plants can power with this fuel. */
export function bestOutput(plants: readonly number[], fuel: Fuels): number {
  const outputOf = (runs: Runs): number => sum(Object.values(runs).map((run) => run.housePowered));
  return Math.max(...waysToRun(plants, fuel).map(outputOf));
}
