import type { Fuel } from '../../protocol/megawatt';

export type PlantKind = Fuel | 'HYBRID' | 'GREEN' | 'FUSION';

export interface Plant {
  /** The plant's number, and its lowest bid. */
  price: number;
  kind: PlantKind;
  /** Fuel for one run. A plant stores twice that. */
  burns: number;
  houses: number;
}

const ROWS: [price: number, kind: PlantKind, burns: number, houses: number][] = [
  [3, 'OIL', 2, 1],
  [4, 'COAL', 2, 1],
  [5, 'HYBRID', 2, 1],
  [6, 'WASTE', 1, 1],
  [7, 'OIL', 3, 2],
  [8, 'COAL', 3, 2],
  [9, 'OIL', 1, 1],
  [10, 'COAL', 2, 2],
  [11, 'URANIUM', 1, 2],
  [12, 'HYBRID', 2, 2],
  [13, 'GREEN', 0, 1],
  [14, 'WASTE', 2, 2],
  [15, 'COAL', 2, 3],
  [16, 'OIL', 2, 3],
  [17, 'URANIUM', 1, 2],
  [18, 'GREEN', 0, 2],
  [19, 'WASTE', 2, 3],
  [20, 'COAL', 3, 5],
  [21, 'HYBRID', 2, 4],
  [22, 'GREEN', 0, 2],
  [23, 'URANIUM', 1, 3],
  [24, 'WASTE', 2, 4],
  [25, 'COAL', 2, 5],
  [26, 'OIL', 2, 5],
  [27, 'GREEN', 0, 3],
  [28, 'URANIUM', 1, 4],
  [29, 'HYBRID', 1, 4],
  [30, 'WASTE', 3, 6],
  [31, 'COAL', 3, 6],
  [32, 'OIL', 3, 6],
  [33, 'GREEN', 0, 4],
  [34, 'URANIUM', 1, 5],
  [35, 'OIL', 1, 5],
  [36, 'COAL', 3, 7],
  [37, 'GREEN', 0, 4],
  [38, 'WASTE', 3, 7],
  [39, 'URANIUM', 1, 6],
  [40, 'OIL', 2, 6],
  [42, 'COAL', 2, 6],
  [44, 'GREEN', 0, 5],
  [46, 'HYBRID', 3, 7],
  [50, 'FUSION', 0, 6],
];

export const PLANTS: readonly Plant[] = ROWS.map(([price, kind, burns, houses]) => ({
  price,
  kind,
  burns,
  houses,
}));

/** France plays without it. */
export const UNUSED_PLANT = 13;

const BY_PRICE = new Map(PLANTS.map((plant) => [plant.price, plant]));

export function findPlant(price: number): Plant | undefined {
  return BY_PRICE.get(price);
}

export function plantOf(price: number): Plant {
  const plant = findPlant(price);
  if (!plant) throw new RangeError(`no plant numbered ${price}`);
  return plant;
}
