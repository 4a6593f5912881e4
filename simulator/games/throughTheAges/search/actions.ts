/** The moves of the action phase, each judged by the position that it leaves. */
import { clone } from '../../../engine/draft';
import { held } from '../civilisation/goods';
import { uprisingOf } from '../civilisation/ratings';
import { asks, choose } from '../interpreter';
import type { Option } from '../moves/option';
import { type Ages, playerAt } from '../state';
import { fortuneOf } from './evaluation';
import { Outlook, rivalStrengths } from './Outlook';
import type { AgesWeights } from './weights';

export interface Rated {
  option: Option;
  /** The higher the likelier. Under 0, it is worse than doing nothing. */
  rating: number;
}

/** A move that gains less is not worth making. */
const LEAST_GAIN = 0.05;
/** What pulling down must gain, or a change of prices would have it built again. */
const DEMOLITION = 6;

/** A copy of all that an action can change. */
function sketch(world: Ages, seat: number): Ages {
  const { players, pacts, turn, row, tasks } = world;
  return {
    ...world,
    players: pacts.length > 0 ? clone(players) : players.with(seat, clone(playerAt(world, seat))),
    turn: clone(turn),
    row: [...row],
    tasks: [...tasks],
    gone: [],
  };
}

/** By their gain for each civil action. */
export function rateActions(
  world: Ages,
  seat: number,
  options: Option[],
  weights: AgesWeights,
): Rated[] {
  const rivals = rivalStrengths(world, seat);
  const outlook = new Outlook(world, seat, weights, rivals);
  const before = fortuneOf(outlook);
  const actions = held(outlook.estate.player, 'civilActions');
  const isRising = uprisingOf(outlook.estate, outlook.ratings) > 0;
  return options.flatMap((option) => {
    const { kind } = option.move;
    if (kind === 'endTurn') return { option, rating: 0 };
    const draft = sketch(world, seat);
    choose(draft, option, asks);
    const after = new Outlook(draft, seat, weights, rivals);
    const spent = actions - held(after.estate.player, 'civilActions');
    const gain = fortuneOf(after) - before - LEAST_GAIN - Math.min(0, spent) * outlook.action;
    if (kind === 'destroy' && !isRising)
      return gain > DEMOLITION ? { option, rating: gain - DEMOLITION } : [];
    return { option, rating: gain > 0 ? gain / Math.max(spent, 0.5) : gain };
  });
}
