import { CatchUp as BareCatchUp } from '../frame/CatchUp/CatchUp';
import { GameScreen as BareGameScreen } from '../frame/GameScreen/GameScreen';
import { MonitorScreen as BareMonitorScreen } from '../frame/MonitorScreen/MonitorScreen';
import { Timeline as BareTimeline } from '../frame/Timeline/Timeline';
import { GuidedGame as BareGuidedGame } from '../lesson/GuidedGame/GuidedGame';
import { boxed } from './wrappers';

export const CatchUp = boxed(BareCatchUp);
export const GameScreen = boxed(BareGameScreen);
export const GuidedGame = boxed(BareGuidedGame);
export const MonitorScreen = boxed(BareMonitorScreen);
export const Timeline = boxed(BareTimeline);
