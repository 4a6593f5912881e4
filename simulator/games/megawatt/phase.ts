import type { MegawattAction } from '../../../src/protocol/megawatt';
import type { Megawatt } from './state';

export interface Phase {
  isAwaited(state: Megawatt, seat: number): boolean;
  offers(state: Megawatt, seat: number): MegawattAction[];
}

export function isNextInQueue(state: Megawatt, seat: number): boolean {
  return state.queue[0] === seat;
}
