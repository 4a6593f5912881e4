import { place, prod, raise } from './notation';
import { type Effect, type Parameter, PARAMETERS } from './vocabulary';

export const STARTING_RATING = 20;
export const CARD_PRICE = 3;
export const PRELUDES_KEPT = 2;
export const UNPLAYABLE_PRELUDE_REFUND = 15;
export const GREENERY_PLANTS = 8;
export const TEMPERATURE_HEAT = 8;
export const OCEAN_BONUS = 2;
/** What building on Hellas's pole costs. */
export const POLE_COST = 6;
export const METAL_WORTH = { steel: 2, titanium: 3 };
export const LOWEST_MONEY_PRODUCTION = -5;
/** The printed price from which CrediCor is paid back. */
export const COSTLY_PROJECT = 20;

export const SCALES: Record<Parameter, { min: number; max: number; step: number }> = {
  temperature: { min: -30, max: 8, step: 2 },
  oxygen: { min: 0, max: 14, step: 1 },
  oceans: { min: 0, max: 9, step: 1 },
  venus: { min: 0, max: 30, step: 2 },
};

/** The parameters that a table plays with. */
export function parametersOf({ withoutVenus }: { withoutVenus?: boolean }): Parameter[] {
  return PARAMETERS.filter((parameter) => parameter !== 'venus' || !withoutVenus);
}

export function stepsLeft(parameter: Parameter, value: number): number {
  return (SCALES[parameter].max - value) / SCALES[parameter].step;
}

/** What reaching a value gives to the player who raised it. */
export const TRACK_BONUSES: Record<Parameter, Record<number, Effect>> = {
  temperature: { [-24]: prod({ heat: 1 }), [-20]: prod({ heat: 1 }), 0: place('OCEAN') },
  oxygen: { 8: raise('temperature') },
  oceans: {},
  venus: { 8: { kind: 'draw', count: 1 }, 16: raise('rating') },
};

export type ProjectId = 'POWER_PLANT' | 'ASTEROID' | 'AQUIFER' | 'VENUS' | 'FOREST' | 'CITY';

export interface StandardProject {
  id: ProjectId;
  cost: number;
  effects: Effect[];
  /** It is pointless once this parameter is at its maximum. */
  raises?: Parameter;
}

export const STANDARD_PROJECTS: StandardProject[] = [
  { id: 'POWER_PLANT', cost: 11, effects: [prod({ energy: 1 })] },
  { id: 'ASTEROID', cost: 14, effects: [raise('temperature')], raises: 'temperature' },
  { id: 'AQUIFER', cost: 18, effects: [place('OCEAN')], raises: 'oceans' },
  { id: 'VENUS', cost: 15, effects: [raise('venus')], raises: 'venus' },
  { id: 'FOREST', cost: 23, effects: [place('FOREST')] },
  { id: 'CITY', cost: 25, effects: [place('CITY'), prod({ money: 1 })] },
];

export function standardProjectsOf({
  withoutVenus,
}: { withoutVenus?: boolean } = {}): StandardProject[] {
  return STANDARD_PROJECTS.filter(({ id }) => id !== 'VENUS' || !withoutVenus);
}

export function standardProjectOf(id: ProjectId): StandardProject {
  const project = STANDARD_PROJECTS.find((other) => other.id === id);
  if (!project) throw new RangeError(`no standard project is named ${id}`);
  return project;
}

export const MILESTONE_COST = 8;
export const MILESTONE_POINTS = 5;
export const MILESTONE_LIMIT = 3;
export const AWARD_COSTS = [8, 14, 20];
export const AWARD_POINTS = { first: 5, second: 2 };

/** Those of every map. */
export const MILESTONES = [
  { id: 'TERRAFORMEUR', needs: 35 },
  { id: 'MAIRE', needs: 3 },
  { id: 'JARDINIER', needs: 3 },
  { id: 'CONSTRUCTEUR', needs: 8 },
  { id: 'PLANIFICATEUR', needs: 16 },
  { id: 'DIVERSIFICATEUR', needs: 8 },
  { id: 'TACTICIEN', needs: 5 },
  { id: 'EXPLORATEUR', needs: 3 },
  { id: 'ENERGETICIEN', needs: 6 },
  { id: 'PIONNIER', needs: 3 },
  { id: 'GENERALISTE', needs: 6 },
  { id: 'SPECIALISTE', needs: 10 },
  { id: 'ECOLOGISTE', needs: 4 },
  { id: 'NABAB', needs: 15 },
  { id: 'LEGENDE', needs: 5 },
  { id: 'AERONAUTE', needs: 7 },
] as const;
export type MilestoneId = (typeof MILESTONES)[number]['id'];

export const AWARDS = [
  { id: 'PROPRIETAIRE' },
  { id: 'BANQUIER' },
  { id: 'SCIENTIFIQUE' },
  { id: 'THERMALISTE' },
  { id: 'MINEUR' },
  { id: 'CULTIVATEUR' },
  { id: 'MAGNAT' },
  { id: 'BARON_SPATIAL' },
  { id: 'EXCENTRIQUE' },
  { id: 'ENTREPRENEUR' },
  { id: 'CELEBRITE' },
  { id: 'INDUSTRIEL' },
  { id: 'COLON_DU_SUD' },
  { id: 'PROMOTEUR' },
  { id: 'BIENFAITEUR' },
  { id: 'VENUPHILE' },
] as const;
export type AwardId = (typeof AWARDS)[number]['id'];

/** Who scores an award, given each player's measure. A tie for first, or a duel, has no second. */
export function awardPlaces<K>(measures: [K, number][]): Record<'first' | 'second', K[]> {
  const behind = (count: number): K[] =>
    measures
      .filter(([, own]) => measures.filter(([, other]) => other > own).length === count)
      .map(([player]) => player);
  return { first: behind(0), second: measures.length > 2 ? behind(1) : [] };
}
