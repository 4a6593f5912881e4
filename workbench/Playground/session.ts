import {
  awaitedSeats,
  botMoves,
  type Match,
  playMove,
  startMatch,
  viewMatch,
} from '../../simulator/engine/match';
import { type Member, seatingView } from '../../simulator/engine/members';
import type { Rules } from '../../simulator/engine/rules';
import { recordedPlayers } from '../../simulator/recordings/botGame';
import { GAMES } from '../../src/catalogue/games';
import { at } from '../../src/catalogue/lists';
import { refuseOptions, withDefaults } from '../../src/catalogue/options';
import type { Action } from '../../src/protocol/action';
import type { TableOptions } from '../../src/protocol/options';
import { isRefusal, type Refusal, refuse } from '../../src/protocol/outcome';
import { type Moment, MOMENT_VERSION, PLAYGROUND, type Viewer } from '../../src/protocol/recording';
import { GAME_OVER, type GameState } from '../../src/protocol/state';

export interface Setup {
  /** Decides the deal and the bots' choices: the same seed and moves give the same game. */
  seed: string;
  /** How many play. Three by default, or the nearest that the game allows. */
  seats: number;
  /** The game's own, by name. One left out takes its default. */
  options: TableOptions;
}

/** A seat, or null for the public. */
export type Seat = number | null;

/** A game played with no server. Never changed in place. */
export interface Session {
  rules: Rules;
  setup: Setup;
  members: Member[];
  /** The match at the start, and after each move. */
  history: Match[];
  /** Whose screen is shown. */
  seat: Seat;
}

export type Goal = { phase: string } | { round: number };

/** Many times the longest game. Rules that never end must not freeze the page. */
const MOST_MOVES = 10_000;
const PUBLIC: Viewer = { userId: 'public', username: 'public' };

export function startSession(rules: Rules, given: Partial<Setup> = {}): Session | Refusal {
  const { title, minSeats, maxSeats, options: schema = {} } = GAMES[rules.key];
  const { seed = '1', seats = Math.min(Math.max(3, minSeats), maxSeats), options = {} } = given;
  if (!Number.isInteger(seats) || seats < minSeats || seats > maxSeats)
    return refuse('InvalidSeats', `${title} seats ${minSeats} to ${maxSeats}, not ${seats}.`);
  const refusal = refuseOptions(schema, options);
  if (refusal) return refusal;
  const setup = { seed, seats, options: withDefaults(schema, options) };
  const members = recordedPlayers(rules, seats);
  const history = [startMatch(rules, members, seed, { options: setup.options })];
  return { rules, setup, members, history, seat: 0 };
}

export function matchOf({ history }: Session): Match {
  return at(history, history.length - 1);
}

export function roundOf(session: Session): number {
  return session.rules.round(matchOf(session).game);
}

export function viewerOf({ members, seat }: Session): Viewer {
  const { userId, username } = seat === null ? PUBLIC : at(members, seat);
  return { userId, username };
}

/** What a live table would have sent the viewer. */
export function stateOf(session: Session): GameState {
  const { rules, setup, members, seat } = session;
  return {
    ...viewMatch(rules, matchOf(session), seat),
    ...seatingView(members),
    table: { gameId: 'PLAYGROUND', seats: setup.seats, options: setup.options },
  };
}

export function momentOf(session: Session): Moment {
  return {
    format: 'tablee-moment',
    version: MOMENT_VERSION,
    gamekey: session.rules.key,
    source: { recording: PLAYGROUND, step: matchOf(session).moves, setup: session.setup },
    viewer: viewerOf(session),
    state: stateOf(session),
  };
}

function awaits(match: Match, seat: Seat): boolean {
  return awaitedSeats(match).some((awaited) => seat === null || awaited === seat);
}

/** The session after each move that bots make, in every seat, to the end of the game. */
function* playedOn(session: Session): Generator<Session> {
  let { history } = session;
  for (const { match } of botMoves(session.rules, matchOf(session), session.setup.seed)) {
    if (match.moves > MOST_MOVES) throw new Error(`The game is not over in ${MOST_MOVES} moves.`);
    history = [...history, match];
    yield { ...session, history };
  }
}

/** A bot makes the next move, whoever's it is. */
export function stepForward(session: Session): Session {
  const [next = session] = playedOn(session);
  return next;
}

/** Back to the viewer's decision before this one, or to the start. The public goes back one move. */
export function stepBack(session: Session): Session {
  const { history, seat } = session;
  const hasMovedSince = (match: Match): boolean =>
    seat === null || at(match.turns, seat).movesMade < at(matchOf(session).turns, seat).movesMade;
  const last = history.slice(0, -1).findLastIndex(hasMovedSince);
  return { ...session, history: history.slice(0, Math.max(last, 0) + 1) };
}

/** Bots play the other seats until the viewer is awaited, or the game is over. */
export function untilAwaited(session: Session): Session {
  let latest = session;
  if (awaits(matchOf(latest), session.seat)) return latest;
  for (latest of playedOn(session)) if (awaits(matchOf(latest), session.seat)) break;
  return latest;
}

/** The viewer's own move, judged as a server would. */
export function play(session: Session, action: Action): Session | Refusal {
  const { rules, history, seat } = session;
  if (seat === null) return refuse('NotSeated', 'The public has no move.');
  const move = playMove(rules, matchOf(session), seat, action);
  return isRefusal(move) ? move : { ...session, history: [...history, move.match] };
}

function seatsIn(session: Session, phase: string): number[] {
  const match = matchOf(session);
  return awaitedSeats(match).filter((seat) => session.rules.view(match.game, seat).state === phase);
}

/** The viewer's next decision in the phase. If they never have one, the first of another seat. */
function untilPhase(session: Session, phase: string): Session | undefined {
  let anothers: Session | undefined;
  for (const next of playedOn(session)) {
    if (phase === GAME_OVER) {
      if (awaitedSeats(matchOf(next)).length === 0) return next;
      continue;
    }
    const seats = seatsIn(next, phase);
    if (seats.some((seat) => session.seat === null || seat === session.seat)) return next;
    if (seats.length > 0) anothers ??= { ...next, seat: at(seats, 0) };
  }
  return anothers;
}

function untilRound(session: Session, round: number): Session | undefined {
  for (const next of playedOn(session)) if (roundOf(next) >= round) return untilAwaited(next);
  return undefined;
}

/** Bots play every seat, the viewer's too, until the goal. */
export function playUntil(session: Session, goal: Goal): Session | Refusal {
  if ('round' in goal && !(goal.round > roundOf(session)))
    return refuse('NotReached', `Choose a round after ${roundOf(session)}.`);
  const reached =
    'round' in goal ? untilRound(session, goal.round) : untilPhase(session, goal.phase);
  const name = 'round' in goal ? `round ${goal.round}` : goal.phase;
  return (
    reached ??
    refuse('NotReached', `The bots end this game without ${name}. Try another seed, or options.`)
  );
}
