import type { Face } from '../../protocol/sevenWonders';
import {
  costOf,
  type Effect,
  GOODS,
  makes,
  makesOneOf,
  RAW_MATERIALS,
  type Resource,
} from './effects';

export interface Stage {
  cost: readonly Resource[];
  effect: Effect;
}

export interface WonderFace {
  /** What the board gives from the start. */
  effect: Effect;
  stages: readonly Stage[];
}

export interface Wonder extends Record<Face, WonderFace> {
  id: string;
}

function stage(cost: Partial<Record<Resource, number>>, effect: Effect): Stage {
  return { cost: costOf(cost), effect };
}

function wonder(id: string, A: WonderFace, B: WonderFace): Wonder {
  return { id, A, B };
}

/** The seven that need no leaders. */
export const BASE_WONDERS = [
  wonder(
    'alexandrie',
    {
      effect: makes('glass'),
      stages: [
        stage({ stone: 2 }, { points: 3 }),
        stage({ ore: 2 }, makesOneOf(...RAW_MATERIALS)),
        stage({ glass: 2 }, { points: 7 }),
      ],
    },
    {
      effect: makes('glass'),
      stages: [
        stage({ clay: 2 }, makesOneOf(...RAW_MATERIALS)),
        stage({ wood: 2 }, makesOneOf(...GOODS)),
        stage({ stone: 3 }, { points: 7 }),
      ],
    },
  ),
  wonder(
    'babylone',
    {
      effect: makes('clay'),
      stages: [
        stage({ clay: 2 }, { points: 3 }),
        stage({ wood: 3 }, { science: 'wild' }),
        stage({ clay: 4 }, { points: 7 }),
      ],
    },
    {
      effect: makes('clay'),
      stages: [
        stage({ clay: 1, cloth: 1 }, { points: 3 }),
        stage({ wood: 2, glass: 1 }, { power: 'lastCard' }),
        stage({ clay: 3, papyrus: 1 }, { science: 'wild' }),
      ],
    },
  ),
  wonder(
    'ephese',
    {
      effect: makes('papyrus'),
      stages: [
        stage({ stone: 2 }, { points: 3 }),
        stage({ wood: 2 }, { coins: 9 }),
        stage({ papyrus: 2 }, { points: 7 }),
      ],
    },
    {
      effect: makes('papyrus'),
      stages: [
        stage({ stone: 2 }, { points: 2, coins: 4 }),
        stage({ wood: 2 }, { points: 3, coins: 4 }),
        stage({ glass: 1, papyrus: 1, cloth: 1 }, { points: 5, coins: 4 }),
      ],
    },
  ),
  wonder(
    'gizeh',
    {
      effect: makes('stone'),
      stages: [
        stage({ stone: 2 }, { points: 3 }),
        stage({ wood: 3 }, { points: 5 }),
        stage({ stone: 4 }, { points: 7 }),
      ],
    },
    {
      effect: makes('stone'),
      stages: [
        stage({ wood: 2 }, { points: 3 }),
        stage({ stone: 3 }, { points: 5 }),
        stage({ clay: 3 }, { points: 5 }),
        stage({ stone: 4, papyrus: 1 }, { points: 7 }),
      ],
    },
  ),
  wonder(
    'halicarnasse',
    {
      effect: makes('cloth'),
      stages: [
        stage({ clay: 2 }, { points: 3 }),
        stage({ ore: 3 }, { power: 'discardBuild' }),
        stage({ cloth: 2 }, { points: 7 }),
      ],
    },
    {
      effect: makes('cloth'),
      stages: [
        stage({ ore: 2 }, { points: 2, power: 'discardBuild' }),
        stage({ clay: 3 }, { points: 1, power: 'discardBuild' }),
        stage({ glass: 1, papyrus: 1, cloth: 1 }, { power: 'discardBuild' }),
      ],
    },
  ),
  wonder(
    'olympie',
    {
      effect: makes('wood'),
      stages: [
        stage({ wood: 2 }, { points: 3 }),
        stage({ stone: 2 }, { power: 'freeBuild' }),
        stage({ ore: 2 }, { points: 7 }),
      ],
    },
    {
      effect: makes('wood'),
      stages: [
        stage({ wood: 2 }, { discount: { on: 'raw', from: ['left', 'right'] } }),
        stage({ stone: 2 }, { points: 5 }),
        stage({ ore: 2, cloth: 1 }, { power: 'copyGuild' }),
      ],
    },
  ),
  wonder(
    'rhodes',
    {
      effect: makes('ore'),
      stages: [
        stage({ wood: 2 }, { points: 3 }),
        stage({ clay: 3 }, { shields: 2 }),
        stage({ ore: 4 }, { points: 7 }),
      ],
    },
    {
      effect: makes('ore'),
      stages: [
        stage({ stone: 3 }, { points: 3, coins: 3, shields: 1 }),
        stage({ ore: 4 }, { points: 4, coins: 4, shields: 1 }),
      ],
    },
  ),
];

export const WONDERS = [
  ...BASE_WONDERS,
  wonder(
    'rome',
    {
      effect: { power: 'freeLeaders' },
      stages: [
        stage({ wood: 1, clay: 1, ore: 1 }, { points: 4 }),
        stage({ stone: 2, clay: 1, cloth: 1 }, { points: 6 }),
      ],
    },
    {
      effect: { power: 'cheapLeaders' },
      stages: [
        stage({ wood: 1, clay: 1 }, { coins: 5, power: 'drawLeaders' }),
        stage({ stone: 1, clay: 1, cloth: 1 }, { points: 3, power: 'recruit' }),
        stage({ stone: 2, papyrus: 1 }, { points: 3, power: 'recruit' }),
      ],
    },
  ),
  wonder(
    'abou-simbel',
    {
      effect: makes('papyrus'),
      stages: [
        stage({ stone: 1, clay: 1 }, { points: 3 }),
        stage({ wood: 1, ore: 1 }, { points: 5 }),
        stage({ stone: 2, glass: 1, cloth: 1 }, { power: 'bury' }),
      ],
    },
    {
      effect: makes('papyrus'),
      stages: [
        stage({ clay: 2, cloth: 1 }, { power: 'bury' }),
        stage({ wood: 2, glass: 1 }, { power: 'bury' }),
      ],
    },
  ),
];

export function findWonder(id: unknown): Wonder | undefined {
  return WONDERS.find((candidate) => candidate.id === id);
}

export function wonderOf(id: string): Wonder {
  const found = findWonder(id);
  if (!found) throw new RangeError(`no wonder is named ${id}`);
  return found;
}
