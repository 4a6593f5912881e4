import { CatchUp as BareCatchUp } from '../frame/CatchUp/CatchUp';
import { GameScreen as BareGameScreen } from '../frame/GameScreen/GameScreen';
import { MonitorScreen as BareMonitorScreen } from '../frame/MonitorScreen/MonitorScreen';
import { Timeline as BareTimeline } from '../frame/Timeline/Timeline';
import { GuidedGame as BareGuidedGame } from '../lesson/GuidedGame/GuidedGame';
import { Rules as BareRules } from '../manual/Rules/Rules';
import { RulesPage as BareRulesPage } from '../manual/RulesPage/RulesPage';
import { boxed, themed } from './wrappers';

export const CatchUp = boxed(BareCatchUp);
export const GameScreen = boxed(BareGameScreen);
export const GuidedGame = boxed(BareGuidedGame);
export const MonitorScreen = boxed(BareMonitorScreen);
// It scrolls to the part about the phase, which must not move the page around.
export const Rules = themed('portal', BareRules);
export const RulesPage = boxed(BareRulesPage);
export const Timeline = boxed(BareTimeline);
