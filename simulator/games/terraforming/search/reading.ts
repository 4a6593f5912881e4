/** What a card's data tell a bot whatever the position, worked out once for each card. */
import { sum } from '../../../../src/catalogue/lists';
import { PROJECTS } from '../../../../src/catalogue/terraforming/cards';
import {
  type Amount,
  type Card,
  type Effect,
  type Parameter,
  type Tag,
  TAGS,
} from '../../../../src/catalogue/terraforming/vocabulary';

export interface Reading {
  /** The energy that its action burns, and the energy production that playing it takes. */
  energyBurnt: number;
  energyTaken: number;
  /** The parameter without which its action is pointless. */
  actionRaises?: Parameter;
  /** What its own resources buy. */
  purchase?: { count: number; effects: Effect[] };
  /** The tags that its effects or its points count. */
  tagsCounted: Tag[];
  /** It takes a step or a cell that a rival could take first. */
  touchesMars: boolean;
}

const branchesIn = (effects: Effect[] = []): Effect[][] =>
  effects[0]?.kind === 'either' ? effects[0].branches : [effects];

function parameterOf(effect: Effect): Parameter | undefined {
  if (effect.kind === 'place' && effect.tile === 'OCEAN') return 'oceans';
  return effect.kind === 'raise' && effect.track !== 'rating' ? effect.track : undefined;
}

function amountsIn(effect: Effect): Amount[] {
  if (effect.kind === 'production') return Object.values(effect.change);
  return effect.kind === 'raise' ? [effect.steps] : [];
}

function read({ effects = [], action = [], triggers = [], points = 0 }: Card): Reading {
  const [paid, ...bought] =
    [...branchesIn(action), ...branchesIn(triggers[0]?.effects)].find(
      ([first]) => first?.kind === 'payHere',
    ) ?? [];
  const energyIn = (effect: Effect): number =>
    effect.kind === 'production' && typeof effect.change.energy === 'number'
      ? effect.change.energy
      : 0;
  return {
    energyBurnt: sum(
      action.map((effect) =>
        effect.kind === 'pay' && effect.resource === 'energy' ? effect.count : 0,
      ),
    ),
    energyTaken: Math.max(0, -sum(effects.map(energyIn))),
    actionRaises: branchesIn(action).flat().map(parameterOf).find(Boolean),
    purchase: paid?.kind === 'payHere' ? { count: paid.count, effects: bought } : undefined,
    tagsCounted: [points, ...effects.flatMap(amountsIn)].flatMap((amount) =>
      typeof amount === 'object' && Array.isArray(amount.per) ? amount.per : [],
    ),
    touchesMars: effects.some((effect) => effect.kind === 'place' || parameterOf(effect)),
  };
}

const readings = new Map<Card, Reading>();

export function readingOf(card: Card): Reading {
  let reading = readings.get(card);
  if (!reading) readings.set(card, (reading = read(card)));
  return reading;
}

export function countTags({ tags }: Card, wanted: readonly Tag[]): number {
  let count = 0;
  for (const tag of tags) count += Number(wanted.includes(tag));
  return count;
}

/** How many of each tag the average project has. */
export const TAG_SHARES = new Map(
  TAGS.map((tag) => [tag, sum(PROJECTS.map((card) => countTags(card, [tag]))) / PROJECTS.length]),
);
