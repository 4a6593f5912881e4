import { createElement } from 'react';
import { scoreUnitOf } from '../../catalogue/games';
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

export const megawatt: Game<MegawattState, MegawattAction, MegawattPhase> = {
  key: 'megawatt',
  positions: ['A', 'B', 'C', 'D'],
  panels: {
    AUCTION: AuctionPanel,
    BUY_RESOURCES: BuyResourcesPanel,
    BUY_HOUSE: BuyHousePanel,
    CONSUMPTION: ConsumptionPanel,
    REMOVE_PLANT: RemovePlantPanel,
  },
  tabs: [
    { id: 'plants', label: 'CENTRALE', View: PlantsTab },
    { id: 'resupply', label: 'RESSOURCES', View: ResupplyTab },
    {
      id: 'cities',
      label: 'VILLES',
      View: CitiesTab,
      isShown: (state, userId) => !state.board || myPosition({ state, userId }) !== undefined,
    },
    { id: 'income', label: 'REVENUS', View: IncomeTab },
  ],
  Question: MegawattQuestion,
  Board: MegawattBoard,
  JournalCard: ({ id }) => createElement(PlantCard, { price: Number(id) }),
  openingTab: BOARD_TAB,
  greenWhenPlaying: true,
  scoreUnit: scoreUnitOf('megawatt').fr.many,
};
