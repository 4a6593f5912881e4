import { readMove } from '../../../../src/catalogue/heliopolis/moves';
import { mean } from '../../../../src/catalogue/lists';
import type { HeliopolisAction } from '../../../../src/protocol/heliopolis';
import type { SearchRules } from '../../../engine/search';
import { apply } from '../play';
import { scoreOf } from '../scoring';
import type { Heliopolis } from '../state';
import { candidates } from './choices';
import { Prices } from './Prices';
import { conceal, imagine } from './secrets';
import { type HeliopolisWeights, WEIGHTS } from './weights';

/** The seat's turns that a rollout plays after the present one. */
const HORIZON = 2;
/** Before the end, a rival's fortune is mostly noise: a move does little to it. */
const RIVALRY = 0.3;

function nextSeat(world: Heliopolis, start: Heliopolis, seat: number): number | undefined {
  const lastRound = start.round + HORIZON;
  const isFarEnough =
    world.round > lastRound || (world.round === lastRound && world.current > seat);
  return world.phase === 'GAME_OVER' || isFarEnough ? undefined : world.current;
}

function evaluate(world: Heliopolis, seat: number, weights: HeliopolisWeights): number {
  const scores = world.players.map((player) =>
    world.phase === 'GAME_OVER'
      ? scoreOf(world, player)
      : new Prices(world, player, weights).finalScore(),
  );
  const [own = 0] = scores.splice(seat, 1);
  return own - (RIVALRY * (Math.max(...scores) + mean(scores))) / 2;
}

export const search: SearchRules<Heliopolis, HeliopolisAction, HeliopolisWeights> = {
  weights: WEIGHTS,
  efforts: {
    normal: { width: 3, moves: 1, worlds: 1, whim: 36 },
    strong: { width: 4, moves: 2000, worlds: 16 },
  },
  conceal,
  imagine,
  candidates,
  apply(world, _seat, action) {
    apply(world, readMove(world.phase, action));
  },
  nextSeat,
  evaluate,
};
