import { GameMistake } from '../../src/catalogue/custom/GameMistake';
import { GAMES, introduceGame } from '../../src/catalogue/games';
import { range } from '../../src/catalogue/lists';
import { refuseOptions } from '../../src/catalogue/options';
import type { Action } from '../../src/protocol/action';
import type { TableOptions } from '../../src/protocol/options';
import { isRefusal } from '../../src/protocol/outcome';
import { applyPatch, diff } from '../../src/protocol/patch';
import type { GameState } from '../../src/protocol/state';
import type { CustomRules } from '../engine/custom/defineRules';
import type { Redeal } from '../engine/custom/description';
import { botMoves, type Match, type Move, playMove, startMatch } from '../engine/match';
import type { Rules } from '../engine/rules';
import type { GameCore } from '../engine/state';
import { chooseMove } from '../engine/thinking';
import { recordedPlayers } from '../recordings/botGame';
import { messageOf } from '../UserError';
import { firstDifference } from './firstDifference';
import { LeakFinder } from './LeakFinder';
import { optionsOfGame } from './options';

export interface Checks<S extends GameCore = GameCore> {
  /** How many seeded games to play, at each number of seats in turn. 20 by default. */
  games?: number;
  /** For every game. By default the first has the game's defaults, and the others are drawn. */
  options?: TableOptions;
  /** A game that is longer has failed to end. 5,000 by default. */
  mostMoves?: number;
  /** Throws if a state breaks a law of the game, such as that no card is lost. */
  laws?: (state: S) => void;
  /** For rules that have none of their own. False says that the game has no secret. */
  redeal?: Redeal<S> | false;
  /** The keys of the journal's messages that turn a hidden thing face up. */
  reveals?: string[];
}

type AnyRules<S extends GameCore> = Rules<S, Action, GameState> &
  Partial<Pick<CustomRules<S>, 'game' | 'redeal'>>;

/** How many of the first decisions are also put to the search, which is far slower than a bot. */
const SEARCHES = 30;

interface Step {
  before: Match;
  move: Move;
  seed: string;
  options: TableOptions;
}

/** Plays the games between easy bots. A failure says how to play that game again. */
function eachMove<S extends GameCore>(
  rules: AnyRules<S>,
  { games = 20, mostMoves = 5000, options: given }: Checks<S>,
  check: (step: Step) => void,
): void {
  if (!(games >= 1)) throw new RangeError('games must be 1 or more');
  if (rules.game) introduceGame(rules.game);
  const { minSeats, maxSeats, options: schema = {} } = GAMES[rules.key];
  const refusal = refuseOptions(schema, given ?? {});
  if (refusal) throw new RangeError(refusal.message);
  for (const game of range(games)) {
    const [seed, seats] = [`check ${game}`, minSeats + (game % (maxSeats - minSeats + 1))];
    const options = given ?? (game === 0 ? {} : optionsOfGame(schema, game));
    let before: Match<S> | undefined;
    try {
      before = startMatch(rules, recordedPlayers(rules, seats), seed, { options });
      for (const move of botMoves(rules, before, seed)) {
        if (before.moves === mostMoves) throw new Error('the game does not end');
        check({ before, move, seed, options });
        before = move.match;
      }
      if (!rules.results(before.game))
        throw new Error('nobody is awaited, and the game is not over');
    } catch (error) {
      const when = before ? `at move ${before.moves + 1}` : 'at the set-up';
      const where = Object.keys(options).length > 0 ? `${JSON.stringify(options)}, ${when}` : when;
      const cause =
        error instanceof Error && 'causes' in error ? String(error.causes) : messageOf(error);
      throw new GameMistake(rules.key, `${cause} (seed "${seed}", ${seats} seats, ${where})`, {
        cause: error,
      });
    }
  }
}

/** Every game comes to its results, with no bot's move refused and `laws` kept after each move. */
export function checkItEnds<S extends GameCore>(rules: AnyRules<S>, checks: Checks<S> = {}): void {
  let searches = 0;
  eachMove(rules, checks, ({ before, move, seed }) => {
    checks.laws?.(move.match.game as S);
    if (!rules.search || searches++ >= SEARCHES) return;
    const found = chooseMove(rules, before, move.seat, seed, 'normal');
    const outcome = playMove<GameCore>(rules, before, move.seat, found);
    if (isRefusal(outcome))
      throw new Error(`the search's ${JSON.stringify(found)} was refused: ${outcome.message}`);
  });
}

/** What a seat or the public is sent stays the same when all that they cannot see is dealt again. */
export function checkNothingLeaks<S extends GameCore>(
  rules: AnyRules<S>,
  checks: Checks<S> = {},
): void {
  const { redeal = rules.redeal, reveals = [] } = checks;
  if (redeal === false) return;
  if (!redeal)
    throw new GameMistake(
      rules.key,
      'to look for leaks, give its rules a redeal, or check it with { redeal: false } if it has no secret',
    );
  const finder = new LeakFinder(rules, redeal as Redeal, reveals);
  eachMove(rules, checks, ({ before, move }) => finder.check(before, move));
  if (!finder.hasRedealt)
    throw new GameMistake(
      rules.key,
      'redeal never changes anything. Check it with { redeal: false } if it has no secret',
    );
}

export const throughJson = <T>(value: T): T => JSON.parse(JSON.stringify(value));

/** A game that is stored and read back before each move plays the same. So no move uses a clock or `Math.random`. */
export function checkSaveAndLoad<S extends GameCore>(
  rules: AnyRules<S>,
  checks: Checks<S> = {},
): void {
  let stored: Match;
  function assertSame(one: unknown, other: unknown, fault: string): void {
    const path = firstDifference(one, other);
    if (path !== undefined) throw new Error(`${fault}, at ${path}`);
  }
  eachMove(rules, checks, ({ before, move, seed, options }) => {
    if (before.moves === 0) {
      const setUp = (): Match => startMatch(rules, before.game.players, seed, { options });
      stored = throughJson(setUp());
      assertSame(setUp(), stored, 'one seed gave two set-ups');
    }
    assertSame(before, stored, 'a move changed the state before it');
    const again = playMove<GameCore>(rules, stored, move.seat, throughJson(move.action), 0, 'bot');
    assertSame(move, again, 'a move had another outcome when played again from a stored game');
    stored = throughJson(applyPatch(stored, throughJson(diff(before, move.match) ?? {}))) as Match;
  });
}

/** The three checks. Each throws a `GameMistake` that names the cause, the seed and the move. */
export function checkGame<S extends GameCore>(rules: AnyRules<S>, checks: Checks<S> = {}): void {
  checkItEnds(rules, checks);
  checkSaveAndLoad(rules, checks);
  checkNothingLeaks(rules, checks);
}
