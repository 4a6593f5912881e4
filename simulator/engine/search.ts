import { at } from '../../src/catalogue/lists';
import type { Action } from '../../src/protocol/action';
import type { BotLevel } from '../../src/protocol/bots';
import { clone } from './draft';
import { forkRandom, nextFraction, type Random } from './random';
import type { GameCore } from './state';

export type SearchLevel = Exclude<BotLevel, 'easy'>;

/** The figures of a game's judgement, which self-play tunes. */
export type Weights = Record<string, number>;

/** A decision's budget. It counts work and not time, so a seed gives the same move anywhere. */
export interface Effort {
  /** How many candidates are tried. With 1, the first is played unseen. */
  width: number;
  /** The moves that rollouts may make in all. A world that is begun is finished. */
  moves: number;
  /** The most worlds in which the candidates are compared before each cut. */
  worlds: number;
  /** The most that chance adds to a candidate's bias, for a level that should make small mistakes. */
  whim?: number;
  /** Weights that replace the game's own, where a smaller search alone would not be much weaker. */
  blindSpots?: Weights;
}

export interface Candidate<A extends Action = Action> {
  /** An allowed offer with its inputs filled in. Its `phrases` may be left out. */
  action: A;
  /** Added once to the sum of its rollouts, so it counts for less as they grow in number. */
  bias?: number;
}

/** What a search must know of a game. Its worlds are drafts, which it changes in place. */
export interface SearchRules<
  S extends GameCore = GameCore,
  A extends Action = Action,
  T extends Weights = Weights,
> {
  weights: T;
  efforts: Record<SearchLevel, Effort>;
  /** Rubs out of a copy of the state all that the seat's view does not show, but for sizes. */
  conceal(draft: S, seat: number): void;
  /** Fills in what `conceal` rubbed out, with one of the deals that the seat could be facing. */
  imagine(draft: S, seat: number, random: Random): void;
  /** The moves worth a look, likeliest first. Never empty for a seat that has a decision. */
  candidates(world: S, seat: number, weights: T): Candidate<A>[];
  /** A rollout's move, where it can be found faster than the first candidate. */
  instinct?(world: S, seat: number, weights: T, random: Random): A;
  /** Plays a move that is known to be allowed. */
  apply(world: S, seat: number, action: A): void;
  /** Who moves next in a rollout that `seat` began at `start`. Undefined ends it. */
  nextSeat(world: S, start: S, seat: number): number | undefined;
  /** How well the seat stands against the others, where a rollout or the game has ended. */
  evaluate(world: S, seat: number, weights: T): number;
}

/** One decision. It is plain JSON and holds no secret, so it can be handed to another thread. */
export interface Question<S extends GameCore = GameCore> {
  known: S;
  seat: number;
  random: Random;
}

/** No game comes near it. It only keeps a faulty rollout from running for ever. */
const LONGEST_ROLLOUT = 5000;

/** The state as a seat knows it. Nothing is written in its journal. */
export function knownTo<S extends GameCore>(search: SearchRules<S>, state: S, seat: number): S {
  const known = clone<S>({ ...state, random: [0, 0, 0, 0], journal: [], isImagined: true });
  search.conceal(known, seat);
  return known;
}

export function imagined<S extends GameCore>(
  search: SearchRules<S>,
  { known, seat, random }: Question<S>,
): S {
  const world = clone(known);
  world.random = forkRandom(random);
  search.imagine(world, seat, random);
  return world;
}

function rollOut<S extends GameCore, A extends Action>(
  search: SearchRules<S, A>,
  weights: Weights,
  start: S,
  seat: number,
  first: A,
): { value: number; moves: number } {
  const world = clone(start);
  // Every candidate meets the same luck in a world.
  const random = forkRandom([...start.random]);
  search.apply(world, seat, first);
  let moves = 1;
  for (let next; (next = search.nextSeat(world, start, seat)) !== undefined; moves++) {
    if (moves === LONGEST_ROLLOUT) throw new Error('a rollout does not end');
    const action =
      search.instinct?.(world, next, weights, random) ??
      at(search.candidates(world, next, weights), 0).action;
    search.apply(world, next, action);
  }
  return { value: search.evaluate(world, seat, weights), moves };
}

/**
 * Plays out the likeliest moves in the same imagined worlds, drops the worse half, and starts
 * again until one is left (sequential halving). The closest rivals so get the most rollouts.
 * It pauses after each rollout, for a caller that has other things to do.
 */
export function* searching<S extends GameCore, A extends Action>(
  search: SearchRules<S, A>,
  asked: Question<S>,
  effort: Effort,
  tuned = search.weights,
): Generator<void, A> {
  const weights = effort.blindSpots ? { ...tuned, ...effort.blindSpots } : tuned;
  const question = { ...asked, random: clone(asked.random) };
  const { seat } = question;
  let field = search
    .candidates(imagined(search, question), seat, weights)
    .slice(0, effort.width)
    .map(({ action, bias = 0 }) => ({ action, total: bias }));
  if (effort.whim)
    for (const entry of field) entry.total += effort.whim * nextFraction(question.random);
  const allowance = effort.moves / Math.ceil(Math.log2(field.length));
  while (field.length > 1) {
    for (let spent = 0, worlds = 0; spent < allowance && worlds < effort.worlds; worlds++) {
      const world = imagined(search, question);
      for (const entry of field) {
        const { value, moves } = rollOut(search, weights, world, seat, entry.action);
        entry.total += value;
        spent += moves;
        yield;
      }
    }
    field = field.toSorted((a, b) => b.total - a.total).slice(0, Math.ceil(field.length / 2));
  }
  return at(field, 0).action;
}

export function bestMove<S extends GameCore, A extends Action>(
  ...task: Parameters<typeof searching<S, A>>
): A {
  const steps = searching(...task);
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}
