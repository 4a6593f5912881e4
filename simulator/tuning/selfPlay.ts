import { at, range } from '../../src/catalogue/lists';
import { isAllowed } from '../../src/protocol/action';
import { LONGEST_GAME, numberedPlayers } from '../bots/arena';
import { isObjection } from '../engine/objection';
import { createRandom, forkRandom, pick } from '../engine/random';
import type { Rules } from '../engine/rules';
import { bestMove, type Effort, knownTo, type SearchRules, type Weights } from '../engine/search';
import type { GameCore } from '../engine/state';

export interface Training {
  /** Each is two games. */
  rounds: number;
  seats: number;
  seed: string;
  effort: Effort;
  /** How far a round moves a weight at first, as a share of its size. */
  rate: number;
  /** The weights to tune. The others stay as they are. */
  names: string[];
}

/** How far the two rivals of a round lie from the weights, as a share of each one's size. */
const SPREAD = 0.25;
/** The size given to a weight that is near zero, which could otherwise never leave it. */
const LEAST_SIZE = 0.1;

function playGame(
  rules: Rules,
  search: SearchRules,
  seated: Weights[],
  effort: Effort,
  seed: string,
): GameCore {
  const seats = range(seated.length);
  const luck = createRandom(`${seed} luck`);
  let game = rules.setUp(numberedPlayers(seats.length), createRandom(seed));
  for (let moves = 0; moves < LONGEST_GAME; moves++) {
    const seat = seats.find((other) => rules.offers(game, other).some(isAllowed));
    if (seat === undefined) return game;
    const question = { known: knownTo(search, game, seat), seat, random: forkRandom(luck) };
    const played = rules.play(game, seat, bestMove(search, question, effort, at(seated, seat)));
    if (isObjection(played)) throw new Error(`a bot's move was refused: ${played.code}`);
    game = played;
  }
  throw new Error(`the game of seed "${seed}" does not end`);
}

/**
 * Simultaneous perturbation (SPSA): each round nudges every weight one way for one bot and the
 * other way for its rival, plays one deal from both sides, and leans towards the better of the two.
 */
export function tuneWeights(
  rules: Rules,
  search: SearchRules,
  start: Weights,
  { rounds, seats, seed, effort, rate, names }: Training,
): Weights {
  const random = createRandom(`tuning ${seed}`);
  let weights = start;
  let squaredMargins = 0;
  for (const round of range(rounds)) {
    const nudges = names.map((name) => {
      const size = Math.max(Math.abs(start[name] ?? 0), LEAST_SIZE);
      return [name, pick(random, [-size, size])] as const;
    });
    const moved = (share: number): Weights => ({
      ...weights,
      ...Object.fromEntries(
        nudges.map(([name, nudge]) => [name, (weights[name] ?? 0) + share * nudge]),
      ),
    });
    const leadOf = (up: number, down: number): number => {
      const seated = range(seats).map((seat) =>
        moved(seat === up ? SPREAD : seat === down ? -SPREAD : 0),
      );
      const end = playGame(rules, search, seated, effort, `tuning ${seed} ${round}`);
      return search.evaluate(end, up, start) - search.evaluate(end, down, start);
    };
    const [one, other] = [round % seats, (round + 1) % seats];
    const margin = leadOf(one, other) + leadOf(other, one);
    if (margin === 0) continue;
    squaredMargins += margin ** 2;
    const usualMargin = Math.sqrt(squaredMargins / (round + 1));
    weights = moved((rate * (1 - round / rounds) * margin) / usualMargin);
  }
  return weights;
}
