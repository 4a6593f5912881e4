import { lazy } from 'react';
import type { HeliopolisAction, HeliopolisPhase, HeliopolisState } from '../../protocol/heliopolis';
import { BOARD_TAB, type Game } from '../frame/game';
import { BarrackPanel } from './BarrackPanel/BarrackPanel';
import { BuildingsTab } from './BuildingsTab/BuildingsTab';
import { ChoicesPanel } from './ChoicesPanel/ChoicesPanel';
import { ConstructionPanel } from './ConstructionPanel/ConstructionPanel';
import { HandTab } from './HandTab/HandTab';
import { HeliopolisBoard } from './HeliopolisBoard/HeliopolisBoard';
import { HeliopolisCard } from './HeliopolisCard/HeliopolisCard';
import { HeliopolisQuestion } from './HeliopolisQuestion/HeliopolisQuestion';
import { MarketPanel } from './MarketPanel/MarketPanel';
import { PickPanel } from './PickPanel/PickPanel';
import { RiverTab } from './RiverTab/RiverTab';
import { RulesTab } from './RulesTab/RulesTab';
import { SacrificePanel } from './SacrificePanel/SacrificePanel';
import { StartPanel } from './StartPanel/StartPanel';
import { CATALOGUE } from './text';
import { myPlayer } from './view';

export const heliopolis: Game<HeliopolisState, HeliopolisAction, HeliopolisPhase> = {
  key: 'heliopolis',
  catalogue: CATALOGUE,
  positions: ['0', '1', '2', '3', '4', '5'],
  panels: {
    MAIN_STATE: ChoicesPanel,
    FAITH_STATE: ChoicesPanel,
    PRODUCTION_STATE: ChoicesPanel,
    THEFT_STATE: ChoicesPanel,
    TELEPORT_STATE: ChoicesPanel,
    RUBY_STATE: ChoicesPanel,
    HORSE_BACK_RIDING_STATE: ChoicesPanel,
    CHOOSE_SACRIFICE_GAINS_STATE: ChoicesPanel,
    CONSTRUCTION_STATE: ConstructionPanel,
    MARKET_STATE: MarketPanel,
    BARRACK_STATE: BarrackPanel,
    PICK_FROM_RIVER: PickPanel,
    SACRIFICE_STATE: SacrificePanel,
    START_STATE: StartPanel,
  },
  tabs: [
    {
      id: 'hand',
      label: CATALOGUE.french('tab.hand'),
      View: HandTab,
      isShown: (state, userId) => !state.board || myPlayer({ state, userId }) !== undefined,
      count: (state, userId) => myPlayer({ state, userId })?.hand?.length,
    },
    { id: 'river', label: CATALOGUE.french('tab.river'), View: RiverTab },
    { id: 'buildings', label: CATALOGUE.french('tab.buildings'), View: BuildingsTab },
    { id: 'rules', label: CATALOGUE.french('tab.rules'), View: RulesTab },
  ],
  Question: HeliopolisQuestion,
  Board: HeliopolisBoard,
  Table: lazy(() => import('./table/HeliopolisTable')),
  Motion: lazy(() => import('./motion/HeliopolisMotion')),
  loadGuide: () => import('./lighting/guide'),
  JournalCard: HeliopolisCard,
  openingTab: BOARD_TAB,
};
