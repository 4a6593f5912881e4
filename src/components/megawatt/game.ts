import { createElement, lazy } from 'react';
import type { MegawattAction, MegawattPhase, MegawattState } from '../../protocol/megawatt';
import { BOARD_TAB, type Game } from '../frame/game';
import { myPosition } from '../frame/players';
import { AuctionPanel } from './AuctionPanel/AuctionPanel';
import { BuyHousePanel } from './BuyHousePanel/BuyHousePanel';
import { BuyResourcesPanel } from './BuyResourcesPanel/BuyResourcesPanel';
import { CitiesTab } from './CitiesTab/CitiesTab';
import { ConsumptionPanel } from './ConsumptionPanel/ConsumptionPanel';
import { IncomeTab } from './IncomeTab/IncomeTab';
import { MegawattBoard } from './MegawattBoard/MegawattBoard';
import { MegawattQuestion } from './MegawattQuestion/MegawattQuestion';
import { PlantCard } from './PlantCard/PlantCard';
import { PlantsTab } from './PlantsTab/PlantsTab';
import { RemovePlantPanel } from './RemovePlantPanel/RemovePlantPanel';
import { ResupplyTab } from './ResupplyTab/ResupplyTab';
import { CATALOGUE } from './text';

export const megawatt: Game<MegawattState, MegawattAction, MegawattPhase> = {
  key: 'megawatt',
  catalogue: CATALOGUE,
  positions: ['A', 'B', 'C', 'D'],
  panels: {
    AUCTION: AuctionPanel,
    BUY_RESOURCES: BuyResourcesPanel,
    BUY_HOUSE: BuyHousePanel,
    CONSUMPTION: ConsumptionPanel,
    REMOVE_PLANT: RemovePlantPanel,
  },
  tabs: [
    { id: 'plants', label: CATALOGUE.french('tab.plants'), View: PlantsTab },
    { id: 'resupply', label: CATALOGUE.french('tab.resupply'), View: ResupplyTab },
    {
      id: 'cities',
      label: CATALOGUE.french('tab.cities'),
      View: CitiesTab,
      isShown: (state, userId) => !state.board || myPosition({ state, userId }) !== undefined,
    },
    { id: 'income', label: CATALOGUE.french('tab.income'), View: IncomeTab },
  ],
  Question: MegawattQuestion,
  Board: MegawattBoard,
  Table: lazy(() => import('./table/MegawattTable')),
  Motion: lazy(() => import('./motion/MegawattMotion')),
  Order: lazy(async () => ({ default: (await import('./MaxBid/MaxBid')).MaxBid })),
  loadGuide: () => import('./lighting/guide'),
  JournalCard: ({ id }) => createElement(PlantCard, { price: Number(id) }),
  openingTab: BOARD_TAB,
  greenWhenPlaying: true,
  scoreUnit: 'villes',
};
