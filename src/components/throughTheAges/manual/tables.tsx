import type { ReactElement } from 'react';
import { BLUE_TRACK, SLOT_COSTS, YELLOW_TRACK } from '../../../catalogue/throughTheAges/figures';
import { FigureTable } from '../../manual/FigureTable/FigureTable';
import { Mark } from '../pieces/pieces';
import type { Prose } from './text';

/** The banks for which a row of a track holds: "13 à 16". */
function spanOf(p: Prose, least: number, above?: { least: number }): string {
  if (!above) return p('orMore', { count: least });
  return above.least - 1 === least
    ? String(least)
    : p('span', { from: least, to: above.least - 1 });
}

export const slotTable = (p: Prose): ReactElement => (
  <FigureTable
    head={[p('actions.slots'), p('actions.price')]}
    rows={[...new Set(SLOT_COSTS)].map((cost) => [
      p('span', { from: SLOT_COSTS.indexOf(cost) + 1, to: SLOT_COSTS.lastIndexOf(cost) + 1 }),
      <>
        {cost} <Mark of="civilActions" label={p('mark.civilActions')} />
      </>,
    ])}
  />
);

export const yellowTable = (p: Prose): ReactElement => (
  <FigureTable
    head={[
      p('bank'),
      ...(['populationCost', 'consumption', 'happiness'] as const).map((of) => (
        <Mark key={of} of={of} size={24} label={p(`mark.${of}`)} />
      )),
    ]}
    rows={YELLOW_TRACK.map(({ least, cost, consumption, happiness }, index) => [
      spanOf(p, least, YELLOW_TRACK[index - 1]),
      cost || '–',
      consumption,
      happiness,
    ])}
  />
);

export const blueTable = (p: Prose): ReactElement => (
  <FigureTable
    head={[p('bank'), p('mark.corruption')]}
    rows={BLUE_TRACK.map(({ least, corruption }, index) => [
      spanOf(p, least, BLUE_TRACK[index - 1]),
      corruption,
    ])}
  />
);
