// `tablee/sevenWonders`. Each name is a promise: add to them, and never rename one.
import { themed, themedInPlace } from '../guest/wrappers';
import { FacePanel as BareFacePanel } from './FacePanel/FacePanel';
import { GameCard as BareGameCard } from './GameCard/GameCard';
import { LeadersTab as BareLeadersTab } from './LeadersTab/LeadersTab';
import {
  BuryLeaderPanel as BareBuryLeaderPanel,
  LeaderChoicePanel as BareLeaderChoicePanel,
  PlayFromDiscardPanel as BarePlayFromDiscardPanel,
} from './PickPanel/PickPanel';
import { RemoveGoldPanel as BareRemoveGoldPanel } from './RemoveGoldPanel/RemoveGoldPanel';
import { SevenWondersBoard as BareSevenWondersBoard } from './SevenWondersBoard/SevenWondersBoard';
import { SevenWondersQuestion as BareSevenWondersQuestion } from './SevenWondersQuestion/SevenWondersQuestion';
import { TurnPanel as BareTurnPanel } from './TurnPanel/TurnPanel';
import { WonderBanner as BareWonderBanner } from './WonderBanner/WonderBanner';
import { WondersTab as BareWondersTab } from './WondersTab/WondersTab';

export type * from '../../protocol/sevenWonders';
export { sevenWonders } from './game';
export type { WondersPanelProps, WondersViewProps } from './view';
export type { GameCardProps } from './GameCard/GameCard';
export type { SevenWondersQuestionProps } from './SevenWondersQuestion/SevenWondersQuestion';
export type { WonderBannerProps } from './WonderBanner/WonderBanner';

export const BuryLeaderPanel = themed('sevenWonders', BareBuryLeaderPanel);
export const FacePanel = themed('sevenWonders', BareFacePanel);
export const GameCard = themedInPlace('sevenWonders', BareGameCard);
export const LeaderChoicePanel = themed('sevenWonders', BareLeaderChoicePanel);
export const LeadersTab = themed('sevenWonders', BareLeadersTab);
export const PlayFromDiscardPanel = themed('sevenWonders', BarePlayFromDiscardPanel);
export const RemoveGoldPanel = themed('sevenWonders', BareRemoveGoldPanel);
export const SevenWondersBoard = themed('sevenWonders', BareSevenWondersBoard);
export const SevenWondersQuestion = themed('sevenWonders', BareSevenWondersQuestion);
export const TurnPanel = themed('sevenWonders', BareTurnPanel);
export const WonderBanner = themedInPlace('sevenWonders', BareWonderBanner);
export const WondersTab = themed('sevenWonders', BareWondersTab);
