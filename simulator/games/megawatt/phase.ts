import type { MegawattAction } from '../../../src/protocol/megawatt';
import type { Refusal } from '../../../src/protocol/outcome';
import type { Megawatt } from './state';

export interface Phase {
  isAwaited(state: Megawatt, seat: number): boolean;
  offers(state: Megawatt, seat: number): MegawattAction[];
  play(draft: Megawatt, seat: number, action: MegawattAction): Refusal | undefined;
}

export function isNextInQueue(state: Megawatt, seat: number): boolean {
  return state.queue[0] === seat;
}
