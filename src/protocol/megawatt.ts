import * as v from 'valibot';
import { actionEntries, idSchema } from './action';
import { stateEntries } from './state';

export const MEGAWATT_PHASES = [
  'AUCTION',
  'BUY_RESOURCES',
  'BUY_HOUSE',
  'CONSUMPTION',
  'REMOVE_PLANT',
] as const;
export type MegawattPhase = (typeof MEGAWATT_PHASES)[number];

export const FUELS = ['COAL', 'OIL', 'WASTE', 'URANIUM'] as const;
export type Fuel = (typeof FUELS)[number];
export type Fuels = Record<Fuel, number>;

/** The field of a purchase that counts each fuel. */
export const FUEL_FIELDS = {
  COAL: 'nbCoal',
  OIL: 'nbOil',
  WASTE: 'nbWaste',
  URANIUM: 'nbUranium',
} as const;

const count = v.optional(v.number());
const fuelsSchema = v.object({
  COAL: v.number(),
  OIL: v.number(),
  WASTE: v.number(),
  URANIUM: v.number(),
});
const plantSchema = v.object({ price: v.number() });
const valueSchema = v.object({ value: v.number() });

const consumptionSchema = v.object({ housePowered: v.number(), resources: v.partial(fuelsSchema) });
export type Consumption = v.InferOutput<typeof consumptionSchema>;

export const megawattActionSchema = v.object({
  ...actionEntries,
  // AUCTION: any bid between the lowest and the highest offer for a plant may be sent.
  auctionPowerPlant: v.optional(v.union([plantSchema, v.number()])),
  auctionValue: count,
  // BUY_RESOURCES: one action per combination.
  nbCoal: count,
  nbOil: count,
  nbWaste: count,
  nbUranium: count,
  price: count,
  // BUY_HOUSE: no city means to stop building.
  cities: v.optional(v.array(idSchema)),
  // CONSUMPTION: one action per way to run the plants, keyed by plant id.
  detailConsumptions: v.optional(v.record(v.string(), consumptionSchema)),
  powerPlantId: v.optional(v.union([idSchema, v.array(idSchema)])),
  // REMOVE_PLANT
  powerPlantPrice: count,
});
export type MegawattAction = v.InferOutput<typeof megawattActionSchema>;

const boardPlayerSchema = v.object({
  userId: v.string(),
  money: v.number(),
  /** The viewer may not know this player's money, which is given as 0. */
  moneyHidden: v.optional(v.boolean()),
  plants: v.array(v.number()),
  fuel: fuelsSchema,
  cities: v.array(v.string()),
  /** How the player left this round's auctions. */
  done: v.optional(v.picklist(['bought', 'folded'])),
});
export type MegawattPlayer = v.InferOutput<typeof boardPlayerSchema>;

const boardSchema = v.object({
  round: v.number(),
  /** The regions in play. */
  regions: v.array(v.string()),
  /** In turn order. */
  players: v.array(boardPlayerSchema),
  /** The owners of each built city, first builder first. */
  houses: v.record(v.string(), v.array(v.string())),
  fuelMarket: fuelsSchema,
  pileSize: v.number(),
  /** The Step 3 card sits at the end of the market until the auctions end. */
  step3Drawn: v.boolean(),
  /** The game ends in the first age, at 7 cities. */
  forBeginners: v.optional(v.boolean()),
  auction: v.optional(
    v.object({
      plant: v.number(),
      leader: v.string(),
      bids: v.record(v.string(), v.number()),
      passed: v.array(v.string()),
    }),
  ),
});
export type MegawattBoard = v.InferOutput<typeof boardSchema>;

export const megawattStateSchema = v.object({
  ...stateEntries,
  actions: v.optional(v.record(v.string(), v.array(megawattActionSchema))),
  players: v.optional(v.record(v.string(), v.object({ username: v.optional(v.string()) }))),
  /** The age, from 1 to 3. */
  phase: v.optional(v.union([v.number(), v.string()])),
  availablePlants: v.optional(v.array(plantSchema)),
  futurePlants: v.optional(v.array(plantSchema)),
  /** The resupply, by age then fuel. */
  newResources: v.optional(v.record(v.string(), v.record(v.string(), valueSchema))),
  /** What each player would pay to build in each city open to them. */
  cities: v.optional(v.record(v.string(), v.record(v.string(), valueSchema))),
  income: v.optional(v.array(v.number())),
  board: v.optional(boardSchema),
});
export type MegawattState = v.InferOutput<typeof megawattStateSchema>;

/** The number of the plant that an auction action is about. */
export function auctionedPlant({ auctionPowerPlant }: MegawattAction): number | undefined {
  return typeof auctionPowerPlant === 'object' ? auctionPowerPlant.price : auctionPowerPlant;
}

export function fuelsFrom(amount: (fuel: Fuel) => number): Fuels {
  return {
    COAL: amount('COAL'),
    OIL: amount('OIL'),
    WASTE: amount('WASTE'),
    URANIUM: amount('URANIUM'),
  };
}

export function purchasedFuel(action: MegawattAction): Fuels {
  return fuelsFrom((fuel) => action[FUEL_FIELDS[fuel]] ?? 0);
}

export function burntFuel({ detailConsumptions = {} }: MegawattAction): Fuels {
  const runs = Object.values(detailConsumptions);
  return fuelsFrom((fuel) => runs.reduce((sum, run) => sum + (run.resources[fuel] ?? 0), 0));
}

/** How many houses a consumption could power, before the cap of the player's cities. */
export function outputOf({ detailConsumptions = {} }: MegawattAction): number {
  return Object.values(detailConsumptions).reduce((sum, run) => sum + run.housePowered, 0);
}
