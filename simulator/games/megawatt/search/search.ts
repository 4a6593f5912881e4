import { readMove } from '../../../../src/catalogue/megawatt/moves';
import type { MegawattAction, MegawattPhase } from '../../../../src/protocol/megawatt';
import type { SearchRules } from '../../../engine/search';
import { apply, PHASES } from '../play';
import { isForBeginners, type Megawatt } from '../state';
import { bids, scrappings } from './bidding';
import { houses } from './building';
import { evaluate } from './evaluation';
import { baskets, burning } from './fuelling';
import { conceal, imagine } from './secrets';
import { type MegawattWeights, WEIGHTS } from './weights';

type Choices = (state: Megawatt, seat: number, weights: MegawattWeights) => MegawattAction[];

const CHOICES: Record<MegawattPhase, Choices> = {
  AUCTION: bids,
  REMOVE_PLANT: scrappings,
  BUY_RESOURCES: baskets,
  BUY_HOUSE: houses,
  CONSUMPTION: burning,
};

/** A rollout plays this round and the next. Longer ones are too noisy to tell two moves apart. */
const HORIZON = 2;
/** What rollouts must find against the likeliest move, in all, before another is played. */
const TRUST = 0.4;

export const search: SearchRules<Megawatt, MegawattAction, MegawattWeights> = {
  weights: WEIGHTS,
  efforts: {
    normal: { width: 2, moves: 100, worlds: 1, whim: 1 },
    strong: { width: 4, moves: 7000, worlds: 32 },
  },
  conceal,
  imagine,
  candidates(world, seat, weights) {
    if (world.phase === 'GAME_OVER') return [];
    return CHOICES[world.phase](world, seat, weights).map((action, rank) => ({
      action,
      bias: rank === 0 ? TRUST : 0,
    }));
  },
  apply(world, seat, action) {
    apply(world, seat, readMove(world.phase, action));
  },
  nextSeat(world, start) {
    // The beginners' game is short enough to be played to its end.
    const isFarEnough = !isForBeginners(world) && world.round >= start.round + HORIZON;
    if (world.phase === 'GAME_OVER' || isFarEnough) return undefined;
    const phase = PHASES[world.phase];
    return world.order.find((seat) => phase.isAwaited(world, seat));
  },
  evaluate,
};
