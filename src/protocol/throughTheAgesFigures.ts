// Apart from the schemas, which every page imports, so that only this game's screens load it.

/** Kept for one turn, and spent before what they stand for. The first two serve only for units. */
export const POOLS = ['unitResources', 'unitScience', 'resourceCredit', 'foodCredit'] as const;

/** What can be gained, lost or paid. */
export const GOODS = [
  'civilActions',
  'militaryActions',
  'culture',
  'science',
  'food',
  'resources',
  'population',
  'yellowTokens',
  'blueTokens',
  'militaryCards',
  ...POOLS,
] as const;
export type Good = (typeof GOODS)[number];
export type Goods = Partial<Record<Good, number>>;

/** All the bookkeeping of a civilisation. */
export const FIGURES = [
  'culture',
  'science',
  'food',
  'resources',
  // What a turn produces, before consumption and corruption.
  'cultureRate',
  'scienceRate',
  'foodRate',
  'resourceRate',
  'consumption',
  'strength',
  'colonisation',
  'happiness',
  'happinessNeeded',
  'discontent',
  'idleWorkers',
  'yellowBank',
  'blueBank',
  // In food. 0 when the yellow bank is empty.
  'populationCost',
  // What is left to spend, then what each turn brings.
  'civilActions',
  'militaryActions',
  'civilTotal',
  'militaryTotal',
  'civilHandLimit',
  'militaryHandLimit',
  'urbanLimit',
  ...POOLS,
  // If the turn ended now: the resources owed, the food missing, and the idle workers missing.
  'corruption',
  'famine',
  'uprising',
] as const;
export type Figure = (typeof FIGURES)[number];
export type Figures = Record<Figure, number>;
