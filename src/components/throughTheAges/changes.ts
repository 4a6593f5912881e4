import { type AgesAction, type Figure, FIGURES, type Goods } from '../../protocol/throughTheAges';

export const PERILS = ['uprising', 'famine', 'corruption'] as const;

/** The figures that each turn brings, and what they bring. */
export const YIELDS = {
  cultureRate: 'culture',
  scienceRate: 'science',
  foodRate: 'food',
  resourceRate: 'resources',
  civilTotal: 'civilActions',
  militaryTotal: 'militaryActions',
} as const;

/** They follow from the others, and wait for the confirmation. */
const MINOR: readonly Figure[] = [
  'consumption',
  'happinessNeeded',
  'discontent',
  'yellowBank',
  'blueBank',
  'populationCost',
  'civilHandLimit',
  'militaryHandLimit',
  'urbanLimit',
  ...PERILS,
];

export function changesOf({ changes = {} }: AgesAction): [Figure, number][] {
  return FIGURES.flatMap((figure) => (changes[figure] ? [[figure, changes[figure]]] : []));
}

/** What a move brings or takes besides its price. */
export function mainChangesOf({ changes = {}, price = {} }: AgesAction): [Figure, number][] {
  const paid: Goods & Partial<Record<Figure, number>> = price;
  // An action that comes with a higher total is told once, as the total.
  const told: typeof paid = {
    civilActions: changes.civilTotal,
    militaryActions: changes.militaryTotal,
  };
  return FIGURES.flatMap((figure) => {
    const change = (changes[figure] ?? 0) + (paid[figure] ?? 0);
    return change === 0 || told[figure] || MINOR.includes(figure) ? [] : [[figure, change]];
  });
}

export function perilsBrought({ changes = {} }: AgesAction): (typeof PERILS)[number][] {
  return PERILS.filter((peril) => (changes[peril] ?? 0) > 0);
}

export const signed = (count: number): string => (count < 0 ? `−${-count}` : `+${count}`);
