import { journalFor } from '../../simulator/engine/journal';
import { matchOf, playMove, startMatch } from '../../simulator/engine/match';
import type { Rules } from '../../simulator/engine/rules';
import type { GameCore } from '../../simulator/engine/state';
import { chooseMove } from '../../simulator/engine/thinking';
import { recordedPlayers } from '../../simulator/recordings/botGame';
import { type Action, kindOf } from '../../src/protocol/action';
import type { TableOptions } from '../../src/protocol/options';
import { isRefusal } from '../../src/protocol/outcome';
import type { GameState } from '../../src/protocol/state';

/** Plays single moves on a game's state, through the same checks as a table. */
export function movesOf<S extends GameCore, A extends Action, W extends GameState>(
  rules: Rules<S, A, W>,
) {
  /** A kind of action, or a test that picks the offer. */
  type Pick = string | ((offer: A) => unknown);

  function attempt(state: S, seat: number, pick: Pick, inputs: Partial<A> = {}) {
    const match = matchOf(rules, state);
    const offers = match.turns[seat].offers as A[];
    const offer = offers.find((candidate) =>
      typeof pick === 'string' ? kindOf(candidate) === pick : pick(candidate),
    );
    if (!offer)
      throw new Error(`seat ${seat} is not offered ${pick}, only ${JSON.stringify(offers)}`);
    const move = playMove(rules, match, seat, { ...offer, ...inputs });
    return isRefusal(move) ? move : move.match.game;
  }

  return {
    newGame: (seats: number, seed = 'test', options?: TableOptions) =>
      startMatch(rules, recordedPlayers(rules, seats), seed, { options }).game,
    /** A seat's offers, worded. */
    offersOf: (state: S, seat: number) => matchOf(rules, state).turns[seat].offers as A[],
    /** The journal as a viewer reads it. */
    logOf: (state: S, userId?: string) => journalFor(rules.phrasebook, state, userId),
    /** What the `strong` bot would send, which is also the hint. */
    choiceOf: (state: S, seat: number) =>
      chooseMove(rules, matchOf(rules, state), seat, 'test', 'strong') as A,
    /** The next state, or the refusal. */
    attempt,
    /** The next state. A refusal fails the test. */
    play(...move: Parameters<typeof attempt>) {
      const next = attempt(...move);
      if (isRefusal(next)) throw new Error(`refused: ${next.message}`);
      return next;
    },
  };
}
