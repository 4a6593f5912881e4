// `tablee/terraforming`. Each name is a promise: add to them, and never rename one.
import { themed, themedInPlace } from '../guest/wrappers';
import { ChoicePanel as BareChoicePanel } from './ChoicePanel/ChoicePanel';
import { ConsultDeckPanel as BareConsultDeckPanel } from './ConsultDeckPanel/ConsultDeckPanel';
import { EarlyPass as BareEarlyPass } from './EarlyPass/EarlyPass';
import { ExchangePanel as BareExchangePanel } from './ExchangePanel/ExchangePanel';
import { GameCard as BareGameCard } from './GameCard/GameCard';
import { GovernmentPanel as BareGovernmentPanel } from './GovernmentPanel/GovernmentPanel';
import { KeepCardsPanel as BareKeepCardsPanel } from './KeepCardsPanel/KeepCardsPanel';
import { MainPanel as BareMainPanel } from './MainPanel/MainPanel';
import { MarsBoard as BareMarsBoard } from './MarsBoard/MarsBoard';
import { PaymentPanel as BarePaymentPanel } from './PaymentPanel/PaymentPanel';
import { PickCardPanel as BarePickCardPanel } from './PickCardPanel/PickCardPanel';
import { PlaceTilePanel as BarePlaceTilePanel } from './PlaceTilePanel/PlaceTilePanel';
import { PlayedTab as BarePlayedTab } from './PlayedTab/PlayedTab';
import { PreludePanel as BarePreludePanel } from './PreludePanel/PreludePanel';
import { ReducePanel as BareReducePanel } from './ReducePanel/ReducePanel';
import { ResourceStrip as BareResourceStrip } from './ResourceStrip/ResourceStrip';
import { SelectFromDeckPanel as BareSelectFromDeckPanel } from './SelectFromDeckPanel/SelectFromDeckPanel';
import { HandTab as BareHandTab } from './tabs/HandTab';
import {
  CorporationsTab as BareCorporationsTab,
  DraftTab as BareDraftTab,
  GoalsTab as BareGoalsTab,
  PreludesTab as BarePreludesTab,
} from './tabs/tabs';
import { TerraformingQuestion as BareTerraformingQuestion } from './TerraformingQuestion/TerraformingQuestion';

export type * from '../../protocol/terraforming';
export { terraforming } from './game';
export type { TerraformingPanelProps, TerraformingViewProps } from './view';
export type { GameCardProps } from './GameCard/GameCard';
export type { TerraformingQuestionProps } from './TerraformingQuestion/TerraformingQuestion';

export const ChoicePanel = themed('terraforming', BareChoicePanel);
export const ConsultDeckPanel = themed('terraforming', BareConsultDeckPanel);
export const CorporationsTab = themed('terraforming', BareCorporationsTab);
export const DraftTab = themed('terraforming', BareDraftTab);
export const EarlyPass = themed('terraforming', BareEarlyPass);
export const ExchangePanel = themed('terraforming', BareExchangePanel);
export const GameCard = themedInPlace('terraforming', BareGameCard);
export const GoalsTab = themed('terraforming', BareGoalsTab);
export const GovernmentPanel = themed('terraforming', BareGovernmentPanel);
export const HandTab = themed('terraforming', BareHandTab);
export const KeepCardsPanel = themed('terraforming', BareKeepCardsPanel);
export const MainPanel = themed('terraforming', BareMainPanel);
export const MarsBoard = themed('terraforming', BareMarsBoard);
export const PaymentPanel = themed('terraforming', BarePaymentPanel);
export const PickCardPanel = themed('terraforming', BarePickCardPanel);
export const PlaceTilePanel = themed('terraforming', BarePlaceTilePanel);
export const PlayedTab = themed('terraforming', BarePlayedTab);
export const PreludePanel = themed('terraforming', BarePreludePanel);
export const PreludesTab = themed('terraforming', BarePreludesTab);
export const ReducePanel = themed('terraforming', BareReducePanel);
export const ResourceStrip = themed('terraforming', BareResourceStrip);
export const SelectFromDeckPanel = themed('terraforming', BareSelectFromDeckPanel);
export const TerraformingQuestion = themed('terraforming', BareTerraformingQuestion);
