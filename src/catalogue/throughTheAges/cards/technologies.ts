import {
  type Branch,
  type Government,
  GROUPS,
  type Level,
  type Powers,
  type Special,
  type Stats,
  type Technology,
} from '../vocabulary';
import { type Copies, printed } from './printing';

type Step = [
  id: string,
  level: Level,
  copies: Copies,
  science: number,
  cost: number,
  output: Stats,
];

function line(branch: Branch, steps: Step[]): Technology[] {
  const isAmong = (branches: readonly Branch[]): boolean => branches.includes(branch);
  const group = isAmong(GROUPS.unit) ? 'unit' : isAmong(GROUPS.urban) ? 'urban' : 'production';
  return steps.map(([id, level, copies, science, cost, output]) => ({
    kind: 'technology',
    ...printed(id, level, copies),
    branch,
    group,
    science,
    cost,
    output,
  }));
}

/** Those of age A are on each player's board, and in no deck. */
export const TECHNOLOGIES: Technology[] = [
  ...line('farm', [
    ['agriculture', 0, 0, 0, 2, { food: 1 }],
    ['irrigation', 1, 2, 3, 4, { food: 2 }],
    ['selective-breeding', 2, [1, 2, 3], 5, 6, { food: 3 }],
    ['mechanized-agriculture', 3, [1, 2, 2], 7, 8, { food: 5 }],
  ]),
  ...line('mine', [
    ['bronze', 0, 0, 0, 2, { resources: 1 }],
    ['iron', 1, [2, 2, 3], 5, 5, { resources: 2 }],
    ['coal', 2, [1, 2, 2], 7, 8, { resources: 3 }],
    ['oil', 3, [1, 2, 2], 9, 11, { resources: 5 }],
  ]),
  ...line('lab', [
    ['philosophy', 0, 0, 0, 3, { science: 1 }],
    ['alchemy', 1, [2, 2, 3], 4, 6, { science: 2 }],
    ['scientific-method', 2, 2, 6, 8, { science: 3 }],
    ['computers', 3, 2, 8, 11, { science: 5 }],
  ]),
  ...line('temple', [
    ['religion', 0, 0, 0, 3, { culture: 1, happiness: 1 }],
    ['theology', 1, [1, 2, 2], 2, 5, { culture: 1, happiness: 2 }],
    ['organized-religion', 2, 2, 4, 7, { culture: 1, happiness: 3 }],
  ]),
  ...line('arena', [
    ['bread-and-circuses', 1, [1, 2, 2], 3, 3, { strength: 1, happiness: 2 }],
    ['team-sports', 2, 1, 5, 5, { strength: 2, happiness: 3 }],
    ['professional-sports', 3, [1, 1, 2], 7, 8, { strength: 3, happiness: 4 }],
  ]),
  ...line('library', [
    ['printing-press', 1, 2, 3, 3, { science: 1, culture: 1 }],
    ['journalism', 2, [1, 2, 2], 6, 8, { science: 2, culture: 2 }],
    ['multimedia', 3, 2, 9, 11, { science: 3, culture: 3 }],
  ]),
  ...line('theater', [
    ['drama', 1, [1, 2, 2], 3, 4, { culture: 2, happiness: 1 }],
    ['opera', 2, 2, 7, 8, { culture: 3, happiness: 1 }],
    ['movies', 3, 2, 10, 11, { culture: 4, happiness: 1 }],
  ]),
  ...line('infantry', [
    ['warriors', 0, 0, 0, 2, { strength: 1 }],
    ['swordsmen', 1, 2, 4, 3, { strength: 2 }],
    ['riflemen', 2, [1, 2, 2], 6, 5, { strength: 3 }],
    ['modern-infantry', 3, [1, 2, 2], 10, 7, { strength: 5 }],
  ]),
  ...line('cavalry', [
    ['knights', 1, [2, 2, 3], 5, 3, { strength: 2 }],
    ['cavalrymen', 2, 2, 6, 5, { strength: 3 }],
    ['tanks', 3, [1, 2, 2], 9, 7, { strength: 5 }],
  ]),
  ...line('artillery', [
    ['cannon', 2, [2, 2, 3], 6, 5, { strength: 3 }],
    ['rockets', 3, [1, 2, 2], 8, 7, { strength: 5 }],
  ]),
  ...line('air', [['air-forces', 3, [2, 2, 3], 12, 7, { strength: 5 }]]),
];

function government(
  id: string,
  level: Level,
  copies: Copies,
  [science, revolutionScience]: [number, number],
  [civilActions, militaryActions, urbanLimit]: [number, number, number],
  others: Stats = {},
): Government {
  const stats = { civilActions, militaryActions, ...others };
  return {
    kind: 'government',
    ...printed(id, level, copies),
    science,
    revolutionScience,
    urbanLimit,
    stats,
  };
}

export const GOVERNMENTS = [
  government('despotism', 0, 0, [0, 0], [4, 2, 2]),
  government('monarchy', 1, [1, 2, 2], [8, 2], [5, 3, 3]),
  government('theocracy', 1, 1, [6, 1], [4, 3, 3], { culture: 1, strength: 1, happiness: 1 }),
  government('constitutional-monarchy', 2, [1, 2, 2], [12, 6], [6, 4, 3]),
  government('republic', 2, [1, 1, 2], [13, 3], [7, 2, 3]),
  government('communism', 3, 1, [19, 5], [7, 5, 4], { happiness: -1 }),
  government('democracy', 3, [1, 2, 2], [17, 9], [7, 3, 4], { culture: 3 }),
  government('fundamentalism', 3, 1, [18, 7], [6, 5, 4], { strength: 5, science: -2 }),
];

function field(
  name: Special['field'],
  steps: [id: string, copies: Copies, science: number, Powers][],
): Special[] {
  return steps.map(([id, copies, science, powers], index) => ({
    kind: 'special',
    ...printed(id, (index + 1) as Level, copies),
    field: name,
    science,
    ...powers,
  }));
}

export const SPECIALS = [
  ...field('law', [
    ['code-of-laws', [1, 2, 2], 6, { stats: { civilActions: 1 } }],
    ['justice-system', 1, 7, { stats: { civilActions: 1, blueTokens: 3 } }],
    ['civil-service', 1, 10, { stats: { civilActions: 2, blueTokens: 3 } }],
  ]),
  ...field('warfare', [
    ['warfare', [1, 2, 2], 5, { stats: { militaryActions: 1, strength: 1 } }],
    ['strategy', 1, 8, { stats: { militaryActions: 2, strength: 3 } }],
    ['military-theory', [1, 1, 2], 11, { stats: { militaryActions: 3, strength: 5 } }],
  ]),
  ...field('exploration', [
    ['cartography', 1, 4, { stats: { strength: 1, colonisation: 2 } }],
    ['navigation', 1, 6, { stats: { strength: 2, colonisation: 3 } }],
    ['satellites', 1, 8, { stats: { strength: 3, colonisation: 4 } }],
  ]),
  ...field('construction', [
    ['masonry', 1, 3, { traits: { urbanDiscount: 1, stagesAtOnce: 2 } }],
    ['architecture', [1, 2, 2], 6, { traits: { urbanDiscount: 2, stagesAtOnce: 3 } }],
    ['engineering', 1, 9, { traits: { urbanDiscount: 3, stagesAtOnce: 4 } }],
  ]),
];
