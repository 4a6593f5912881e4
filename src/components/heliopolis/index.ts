// `tablee/heliopolis`. Each name is a promise: add to them, and never rename one.
import { themed, themedInPlace } from '../guest/wrappers';
import { BarrackPanel as BareBarrackPanel } from './BarrackPanel/BarrackPanel';
import { BuildingsTab as BareBuildingsTab } from './BuildingsTab/BuildingsTab';
import { ChoicesPanel as BareChoicesPanel } from './ChoicesPanel/ChoicesPanel';
import { ConstructionPanel as BareConstructionPanel } from './ConstructionPanel/ConstructionPanel';
import { HandTab as BareHandTab } from './HandTab/HandTab';
import { HeliopolisBoard as BareHeliopolisBoard } from './HeliopolisBoard/HeliopolisBoard';
import { HeliopolisCard as BareHeliopolisCard } from './HeliopolisCard/HeliopolisCard';
import { HeliopolisQuestion as BareHeliopolisQuestion } from './HeliopolisQuestion/HeliopolisQuestion';
import { MarketPanel as BareMarketPanel } from './MarketPanel/MarketPanel';
import { PickPanel as BarePickPanel } from './PickPanel/PickPanel';
import { RiverTab as BareRiverTab } from './RiverTab/RiverTab';
import { RulesTab as BareRulesTab } from './RulesTab/RulesTab';
import { SacrificePanel as BareSacrificePanel } from './SacrificePanel/SacrificePanel';
import { StartPanel as BareStartPanel } from './StartPanel/StartPanel';

export type * from '../../protocol/heliopolis';
export { heliopolis } from './game';
export type { HeliopolisPanelProps, HeliopolisViewProps } from './view';
export type { HeliopolisCardProps } from './HeliopolisCard/HeliopolisCard';

export const BarrackPanel = themed('heliopolis', BareBarrackPanel);
export const BuildingsTab = themed('heliopolis', BareBuildingsTab);
export const ChoicesPanel = themed('heliopolis', BareChoicesPanel);
export const ConstructionPanel = themed('heliopolis', BareConstructionPanel);
export const HandTab = themed('heliopolis', BareHandTab);
export const HeliopolisBoard = themed('heliopolis', BareHeliopolisBoard);
export const HeliopolisCard = themedInPlace('heliopolis', BareHeliopolisCard);
export const HeliopolisQuestion = themed('heliopolis', BareHeliopolisQuestion);
export const MarketPanel = themed('heliopolis', BareMarketPanel);
export const PickPanel = themed('heliopolis', BarePickPanel);
export const RiverTab = themed('heliopolis', BareRiverTab);
export const RulesTab = themed('heliopolis', BareRulesTab);
export const SacrificePanel = themed('heliopolis', BareSacrificePanel);
export const StartPanel = themed('heliopolis', BareStartPanel);
