import type { AgesAction, AgesState } from '../../protocol/throughTheAges';
import type { Game } from '../frame/game';
import { ActionsPanel } from './ActionsPanel/ActionsPanel';
import { AgesQuestion } from './AgesQuestion/AgesQuestion';
import { PlaceholderTab } from './PlaceholderTab/PlaceholderTab';
import { CATALOGUE } from './text';

export const throughTheAges: Game<AgesState, AgesAction> = {
  key: 'throughTheAges',
  catalogue: CATALOGUE,
  positions: ['A', 'B', 'C', 'D'],
  panels: { MAIN: ActionsPanel },
  DefaultPanel: ActionsPanel,
  tabs: ['SCREEN 1', 'SCREEN 2', 'CONSULT 3', 'CONSULT 4'].map((label, index) => ({
    id: `placeholder-${index + 1}`,
    label,
    View: () => <PlaceholderTab label={label} />,
  })),
  Question: AgesQuestion,
};
