import type { Wording } from '../../../catalogue/throughTheAges/cardText/wording';
import { GROUPS } from '../../../catalogue/throughTheAges/vocabulary';
import type { LegendGroup } from '../../manual/manual';
import { Token } from '../../ui/Token/Token';
import { SignRow } from '../AgesCard/SignRow';
import { branchLook, familyLook } from '../pieces/families';
import { REVOLUTION } from '../pieces/looks';
import { Mark } from '../pieces/pieces';
import { FAMILIES } from './cards';
import type { Prose } from './text';

const MARKS = [
  'culture',
  'science',
  'food',
  'resources',
  'strength',
  'happiness',
  'colonisation',
  'civilActions',
  'militaryActions',
  'population',
  'populationCost',
  'yellowTokens',
  'blueTokens',
  'militaryCards',
  'handLimits',
  'urbanLimit',
  'unitResources',
  'unitScience',
  'consumption',
  'discontent',
  'corruption',
  'famine',
  'uprising',
] as const;

export function legendOf({ w }: Wording, p: Prose): LegendGroup[] {
  return [
    {
      title: p('legend.goods'),
      entries: MARKS.map((of) => ({ icon: <Mark of={of} />, name: p(`mark.${of}`) })),
    },
    {
      title: p('legend.signs'),
      entries: [
        ...(['rate', 'sometimes'] as const).map((plate) => ({
          icon: <SignRow signs={[{ figure: '+1', plate }]} />,
          name: p(`sign.${plate}`),
        })),
        { icon: <SignRow signs={[{ figure: '+X' }]} />, name: p('sign.counted') },
        { icon: <Token {...REVOLUTION} />, name: p('sign.revolution') },
      ],
    },
    {
      title: p('legend.branches'),
      entries: Object.values(GROUPS)
        .flat()
        .map((branch) => ({
          icon: <Token {...branchLook(branch)} />,
          name: w(`branch.${branch}`),
        })),
    },
    {
      title: p('legend.families'),
      text: p('legend.frames'),
      entries: FAMILIES.map((family) => ({
        icon: <Token {...familyLook(family)} />,
        name: p(`family.${family}`),
      })),
    },
  ];
}
