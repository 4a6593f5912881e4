import type { Attack, Bonus, Effect } from '../vocabulary';
import { gain, printed, reprinted, take } from './printing';

const attacking =
  <Kind extends 'aggression' | 'war'>(kind: Kind) =>
  (heading: ReturnType<typeof printed>, actions: number, ...effects: Effect[]): Attack<Kind> => ({
    kind,
    ...heading,
    actions,
    effects,
  });
const aggression = attacking('aggression');
const war = attacking('war');

export const ATTACKS = [
  aggression(
    printed('enslave', 1, 2),
    2,
    { kind: 'inflict', goods: { population: 1 } },
    gain({ food: 2, resources: 2 }),
  ),
  aggression(reprinted('plunder', 1, 2), 1, { kind: 'mix', way: 'take', count: 3 }),
  aggression(reprinted('plunder', 2, 2), 1, { kind: 'mix', way: 'take', count: 5 }),
  aggression(reprinted('plunder', 3, 2), 1, { kind: 'mix', way: 'take', count: 7 }),
  aggression(reprinted('raid', 1, 2), 1, { kind: 'raze', levels: [1], loots: true }),
  aggression(reprinted('raid', 2, 2), 2, { kind: 'raze', levels: [2, 1], loots: true }),
  aggression(reprinted('raid', 3, 2), 3, { kind: 'raze', levels: [3, 2], loots: true }),
  aggression(printed('annex', 2), 2, { kind: 'annex' }),
  aggression(printed('infiltrate', 2, 2), 2, { kind: 'infiltrate', culture: 3 }),
  aggression(printed('spy', 2, 2), 1, take({ science: 5 })),
  aggression(printed('armed-intervention', 3, 4), 2, take({ culture: 7 })),

  war(printed('war-over-territory', 2, 2), 2, take({ yellowTokens: 1 }, 'marginFifths', 1)),
  war(printed('war-over-technology', 2, 2), 2, { kind: 'lootScience' }),
  war(printed('war-over-culture', 3, 6), 3, take({ culture: 1 }, 'margin', 5)),
];

export const BONUSES = ([1, 2, 3] as const).map((level): Bonus => ({
  kind: 'bonus',
  ...reprinted('military-bonus', level, 6),
  defence: 2 * level,
  colonisation: level,
}));
