import { lazy } from 'react';
import type { AgesAction, AgesState } from '../../protocol/throughTheAges';
import type { Game } from '../frame/game';
import { ActionsPanel } from './ActionsPanel/ActionsPanel';
import { AgesBoard } from './AgesBoard/AgesBoard';
import { AgesCard } from './AgesCard/AgesCard';
import { AgesChoicePanel } from './AgesChoicePanel/AgesChoicePanel';
import { AgesHandTab } from './AgesHandTab/AgesHandTab';
import { AgesQuestion } from './AgesQuestion/AgesQuestion';
import { AgesStrip } from './AgesStrip/AgesStrip';
import { AgesTelevision } from './AgesTelevision/AgesTelevision';
import { AgesTurnPanel } from './AgesTurnPanel/AgesTurnPanel';
import { CivilisationsTab } from './CivilisationsTab/CivilisationsTab';
import { DiscardPanel } from './DiscardPanel/DiscardPanel';
import { PlaceholderTab } from './PlaceholderTab/PlaceholderTab';
import { PoliticsPanel } from './PoliticsPanel/PoliticsPanel';
import { RowTab } from './RowTab/RowTab';
import { CATALOGUE } from './text';
import { myCivilisation } from './view';

const hasBoard = ({ board }: AgesState): boolean => board !== undefined;

export const throughTheAges: Game<AgesState, AgesAction> = {
  key: 'throughTheAges',
  catalogue: CATALOGUE,
  positions: ['A', 'B', 'C', 'D'],
  panels: {
    MAIN: ActionsPanel,
    POLITICS: PoliticsPanel,
    ACTIONS: AgesTurnPanel,
    DISCARD: DiscardPanel,
    DEFENCE: AgesChoicePanel,
    PACT: AgesChoicePanel,
    BID: AgesChoicePanel,
    COLONISE: AgesChoicePanel,
    CHOICE: AgesChoicePanel,
  },
  DefaultPanel: ActionsPanel,
  tabs: [
    ...['SCREEN 1', 'SCREEN 2', 'CONSULT 3', 'CONSULT 4'].map((label, index) => ({
      id: `placeholder-${index + 1}`,
      label,
      View: () => <PlaceholderTab label={label} />,
      isShown: (state: AgesState) => !hasBoard(state),
    })),
    {
      id: 'civilisations',
      label: CATALOGUE.french('tab.civilisations'),
      View: CivilisationsTab,
      isShown: hasBoard,
    },
    { id: 'cardRow', label: CATALOGUE.french('tab.cardRow'), View: RowTab, isShown: hasBoard },
    {
      id: 'cards',
      label: CATALOGUE.french('tab.cards'),
      View: AgesHandTab,
      isShown: (state, userId) => myCivilisation({ state, userId }) !== undefined,
    },
  ],
  Question: AgesQuestion,
  Board: AgesBoard,
  TelevisionBoard: AgesTelevision,
  Table: lazy(() => import('./table/AgesTable')),
  Motion: lazy(() => import('./motion/AgesMotion')),
  loadGuide: () => import('./lighting/guide'),
  Strip: AgesStrip,
  JournalCard: ({ id }) => <AgesCard id={String(id)} />,
};
