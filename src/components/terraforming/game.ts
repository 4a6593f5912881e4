import { lazy } from 'react';
import type {
  TerraformingAction,
  TerraformingPhase,
  TerraformingState,
} from '../../protocol/terraforming';
import type { Game } from '../frame/game';
import { ChoicePanel } from './ChoicePanel/ChoicePanel';
import { ConsultDeckPanel } from './ConsultDeckPanel/ConsultDeckPanel';
import { ExchangePanel } from './ExchangePanel/ExchangePanel';
import { GameCard } from './GameCard/GameCard';
import { GovernmentPanel } from './GovernmentPanel/GovernmentPanel';
import { KeepCardsPanel } from './KeepCardsPanel/KeepCardsPanel';
import { MainPanel } from './MainPanel/MainPanel';
import { MarsBoard } from './MarsBoard/MarsBoard';
import { PaymentPanel } from './PaymentPanel/PaymentPanel';
import { PickCardPanel } from './PickCardPanel/PickCardPanel';
import { PlaceTilePanel } from './PlaceTilePanel/PlaceTilePanel';
import { PlayedTab } from './PlayedTab/PlayedTab';
import { PreludePanel } from './PreludePanel/PreludePanel';
import { ReducePanel } from './ReducePanel/ReducePanel';
import { ResourceStrip } from './ResourceStrip/ResourceStrip';
import { SelectFromDeckPanel } from './SelectFromDeckPanel/SelectFromDeckPanel';
import { HandTab } from './tabs/HandTab';
import { CorporationsTab, DraftTab, GoalsTab, PreludesTab } from './tabs/tabs';
import { TerraformingQuestion } from './TerraformingQuestion/TerraformingQuestion';
import { CATALOGUE } from './text';
import { corporationsOf } from './view';

export const terraforming: Game<TerraformingState, TerraformingAction, TerraformingPhase> = {
  key: 'terraforming',
  catalogue: CATALOGUE,
  positions: ['A', 'B', 'C', 'D'],
  panels: {
    DRAFT: PickCardPanel,
    END_DRAFT: KeepCardsPanel,
    PRELUDE: PreludePanel,
    CORPO_CHOICE: PickCardPanel,
    MAIN: MainPanel,
    ACTION_PLACE_TILE: PlaceTilePanel,
    COST_REDUCTION: PaymentPanel,
    VALLEY_TRUST: PickCardPanel,
    PREDATOR: PickCardPanel,
    FOURMIS: PickCardPanel,
    PDG: PickCardPanel,
    REMOVE_FLOTTEUR: PickCardPanel,
    AZOTE_TITAN: PickCardPanel,
    ADD_RESOURCE_TO_ANOTHER_CARD: PickCardPanel,
    CONSULT_DECK: ConsultDeckPanel,
    INFRASTRUCTURE_ELECTRIQUE: ExchangePanel,
    NAVETTE_TITAN: ExchangePanel,
    BACTERIES_SULFO_OXYDANTES: ExchangePanel,
    ISOLATION: ExchangePanel,
    MAIN_DOEUVRE_ROBOTIQUE: PickCardPanel,
    SELECT_FROM_DECK: SelectFromDeckPanel,
    REVENDICATION_TERRAIN: PlaceTilePanel,
    REDUCE_ANY: ReducePanel,
    CHOICE: ChoicePanel,
    CHOICE_VIRON: ChoicePanel,
    DISCARD: PickCardPanel,
    WORLD_GOVERNMENT: GovernmentPanel,
  },
  tabs: [
    {
      id: 'corporations',
      label: CATALOGUE.french('tab.corporations'),
      View: CorporationsTab,
      isShown: (state, userId) => corporationsOf(state, userId).length > 0,
    },
    {
      id: 'hand',
      label: CATALOGUE.french('tab.hand'),
      View: HandTab,
      isShown: (state, userId) => corporationsOf(state, userId).length === 0,
      count: (state, userId) => state.hands?.[userId]?.length,
    },
    { id: 'draft', label: CATALOGUE.french('tab.draft'), View: DraftTab },
    { id: 'played', label: CATALOGUE.french('tab.played'), View: PlayedTab },
    { id: 'goals', label: CATALOGUE.french('tab.goals'), View: GoalsTab },
    {
      id: 'preludes',
      label: CATALOGUE.french('tab.preludes'),
      View: PreludesTab,
      isShown: (state, userId) => Boolean(state.preludes?.[userId]?.length),
    },
  ],
  Question: TerraformingQuestion,
  Board: MarsBoard,
  Table: lazy(() => import('./table/TerraformingTable')),
  Motion: lazy(() => import('./motion/TerraformingMotion')),
  Order: lazy(async () => ({ default: (await import('./EarlyPass/EarlyPass')).EarlyPass })),
  loadGuide: () => import('./lighting/guide'),
  JournalCard: GameCard,
  Strip: ResourceStrip,
};
