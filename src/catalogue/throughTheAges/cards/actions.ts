import type { Goods } from '../../../protocol/throughTheAges';
import type { ActionCard, ByPlayers, Count, Level } from '../vocabulary';
import { gain, printed, reprinted } from './printing';

type Does = Pick<ActionCard, 'grant' | 'effects'>;
type Printing = [level: Level, figure: number, copies: number];

function family(
  name: string,
  does: (figure: number) => Does,
  ...printings: Printing[]
): ActionCard[] {
  return printings.map(([level, figure, copies]) => ({
    kind: 'action',
    ...reprinted(name, level, copies),
    ...does(figure),
  }));
}

function perRival(
  id: string,
  level: Level,
  goods: Goods,
  per: Count,
  byPlayers: ByPlayers,
): ActionCard {
  return {
    kind: 'action',
    ...printed(id, level),
    effects: [{ kind: 'gain', goods, per, byPlayers }],
  };
}

export const ACTION_CARDS: ActionCard[] = [
  ...family(
    'rich-land',
    (discount) => ({ grant: { deeds: ['build', 'upgrade'], groups: ['production'], discount } }),
    [0, 1, 2],
    [1, 2, 2],
    [2, 3, 1],
  ),
  ...family(
    'urban-growth',
    (discount) => ({ grant: { deeds: ['build', 'upgrade'], groups: ['urban'], discount } }),
    [0, 1, 2],
    [1, 2, 2],
    [2, 3, 1],
    [3, 4, 2],
  ),
  ...family(
    'efficient-upgrade',
    (discount) => ({ grant: { deeds: ['upgrade'], groups: ['production', 'urban'], discount } }),
    [2, 3, 2],
    [3, 4, 2],
  ),
  ...family(
    'engineering-genius',
    (discount) => ({ grant: { deeds: ['stage'], discount } }),
    [0, 2, 1],
    [1, 3, 1],
    [2, 4, 1],
    [3, 5, 1],
  ),
  ...family(
    'frugality',
    (food) => ({ grant: { deeds: ['grow'] }, effects: [gain({ food })] }),
    [0, 1, 2],
    [1, 2, 2],
    [2, 3, 1],
  ),
  ...family(
    'breakthrough',
    (science) => ({ grant: { deeds: ['develop'] }, effects: [gain({ science })] }),
    [1, 2, 2],
    [2, 3, 2],
  ),
  ...family(
    'patriotism',
    (unitResources) => ({ effects: [gain({ militaryActions: 1, unitResources })] }),
    [0, 1, 1],
    [1, 2, 1],
    [2, 3, 1],
    [3, 4, 1],
  ),
  ...family(
    'reserves',
    (count) => ({ effects: [{ kind: 'either', gains: [{ food: count }, { resources: count }] }] }),
    [1, 2, 2],
    [2, 3, 2],
    [3, 4, 3],
  ),
  ...family(
    'revolutionary-idea',
    (science) => ({ effects: [gain({ science })] }),
    [2, 4, 1],
    [3, 6, 2],
  ),
  { kind: 'action', ...printed('stockpile', 0), effects: [gain({ food: 1, resources: 1 })] },
  {
    kind: 'action',
    ...reprinted('cultural-heritage', 0),
    effects: [gain({ science: 1, culture: 4 })],
  },
  {
    kind: 'action',
    ...reprinted('cultural-heritage', 1),
    effects: [gain({ science: 2, culture: 2 })],
  },
  perRival('wave-of-nationalism', 2, { unitResources: 1 }, 'strongerRivals', [6, 3, 2]),
  perRival('military-build-up', 3, { unitResources: 1 }, 'strongerRivals', [8, 5, 3]),
  perRival('endowment-for-the-arts', 3, { culture: 1 }, 'moreCulturedRivals', [6, 3, 2]),
];
