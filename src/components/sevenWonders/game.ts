import { lazy } from 'react';
import type {
  SevenWondersAction,
  SevenWondersPhase,
  SevenWondersState,
} from '../../protocol/sevenWonders';
import { BOARD_TAB, type Game } from '../frame/game';
import { FacePanel } from './FacePanel/FacePanel';
import { GameCard } from './GameCard/GameCard';
import { LeadersTab } from './LeadersTab/LeadersTab';
import { BuryLeaderPanel, LeaderChoicePanel, PlayFromDiscardPanel } from './PickPanel/PickPanel';
import { RemoveGoldPanel } from './RemoveGoldPanel/RemoveGoldPanel';
import { SevenWondersBoard } from './SevenWondersBoard/SevenWondersBoard';
import { SevenWondersQuestion } from './SevenWondersQuestion/SevenWondersQuestion';
import { CATALOGUE } from './text';
import { TurnPanel } from './TurnPanel/TurnPanel';
import { cityOf } from './view';
import { WondersTab } from './WondersTab/WondersTab';

export const sevenWonders: Game<SevenWondersState, SevenWondersAction, SevenWondersPhase> = {
  key: 'sevenWonders',
  catalogue: CATALOGUE,
  panels: {
    WONDER_FACE_CHOICE: FacePanel,
    LEADER_CHOICE: LeaderChoicePanel,
    PLAY_LEADER: TurnPanel,
    MAIN_TURN: TurnPanel,
    PLAY_FROM_DISCARD: PlayFromDiscardPanel,
    BURY_LEADER: BuryLeaderPanel,
    REMOVE_GOLD: RemoveGoldPanel,
  },
  tabs: [
    {
      id: 'leaders',
      label: CATALOGUE.french('tab.leaders'),
      View: LeadersTab,
      isShown: (state, userId) =>
        !state.board || (!state.board.withoutLeaders && cityOf({ state, userId }) !== undefined),
    },
    { id: 'wonders', label: CATALOGUE.french('tab.wonders'), View: WondersTab },
  ],
  Question: SevenWondersQuestion,
  Board: SevenWondersBoard,
  Table: lazy(() => import('./table/SevenWondersTable')),
  Motion: lazy(() => import('./motion/SevenWondersMotion')),
  loadGuide: () => import('./lighting/guide'),
  JournalCard: GameCard,
  openingTab: BOARD_TAB,
  connectionCheckMs: 3000,
};
