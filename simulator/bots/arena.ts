import { at, mean, range, sum } from '../../src/catalogue/lists';
import type { BotLevel } from '../../src/protocol/bots';
import type { TableOptions } from '../../src/protocol/options';
import { isRefusal } from '../../src/protocol/outcome';
import { awaitedSeats, type Match, playMove, startMatch } from '../engine/match';
import type { Rules } from '../engine/rules';
import type { PlayerIdentity } from '../engine/state';
import { chooseMove } from '../engine/thinking';

export interface Contest {
  bots: BotLevel[];
  games: number;
  seed: string;
  options?: TableOptions;
}

export interface Standing {
  level: BotLevel;
  /** A shared win is split. A solo game is won by meeting its goal. */
  wins: number;
  meanScore: number;
  meanThinkMs: number;
  longestThinkMs: number;
}

export interface ArenaReport {
  games: number;
  /** The mean length of a game, in its own rounds. */
  rounds: number;
  /** In the order in which they were entered. */
  bots: Standing[];
}

/** One bot's part in one game. */
interface Outing {
  win: number;
  score: number;
  thinkMs: number[];
}

/** No game comes near it. It only keeps bots that go round in circles from doing so for ever. */
export const LONGEST_GAME = 20_000;

export function numberedPlayers(seats: number): PlayerIdentity[] {
  return range(seats).map((seat) => ({ userId: `bot-${seat}`, username: `bot ${seat + 1}` }));
}

/** Plays a match to its end. `onMove` is told of the position before each move, and of its cost. */
export function playOut(
  rules: Rules,
  start: Match,
  levels: BotLevel[],
  seed: string,
  onMove?: (before: Match, seat: number, thinkMs: number) => void,
): Match {
  let match = start;
  for (let seat; (seat = awaitedSeats(match)[0]) !== undefined;) {
    if (match.moves === LONGEST_GAME) throw new Error(`the game of seed "${seed}" does not end`);
    const askedAt = performance.now();
    const action = chooseMove(rules, match, seat, seed, at(levels, seat));
    onMove?.(match, seat, performance.now() - askedAt);
    const move = playMove(rules, match, seat, action, 0, 'bot');
    if (isRefusal(move))
      throw new Error(`a bot's ${JSON.stringify(action)} was refused: ${move.message}`);
    match = move.match;
  }
  return match;
}

/** Each game moves every bot one seat along. */
function playGame(
  rules: Rules,
  { bots, seed, options }: Contest,
  index: number,
): { rounds: number; outings: Outing[] } {
  const players = numberedPlayers(bots.length);
  const seatOf = (entrant: number): number => (entrant + index) % bots.length;
  const levels = bots.map((_level, seat) => at(bots, range(bots.length).map(seatOf).indexOf(seat)));
  const times = players.map((): number[] => []);
  const gameSeed = `${seed} ${index}`;
  const start = startMatch(rules, players, gameSeed, { options });
  const { game } = playOut(rules, start, levels, gameSeed, (_before, seat, thinkMs) =>
    at(times, seat).push(thinkMs),
  );
  const results = rules.results(game) ?? [];
  const winners = results.filter(({ position }) => position === 1).length;
  const outings = bots.map((_level, entrant) => {
    const seat = seatOf(entrant);
    const result = results.find(({ userId }) => userId === at(players, seat).userId);
    if (!result) throw new Error(`the game of seed "${gameSeed}" stopped before its end`);
    const win = result.position === 1 && result.won !== false ? 1 / winners : 0;
    return { win, score: result.score, thinkMs: at(times, seat) };
  });
  return { rounds: rules.round(game), outings };
}

/** Plays seeded games between bots. All but the times come out the same on every run. */
export function runArena(rules: Rules, contest: Contest): ArenaReport {
  const played = range(contest.games).map((index) => playGame(rules, contest, index));
  return {
    games: contest.games,
    rounds: mean(played.map(({ rounds }) => rounds)),
    bots: contest.bots.map((level, entrant) => {
      const outings = played.map((game) => at(game.outings, entrant));
      const times = outings.flatMap(({ thinkMs }) => thinkMs);
      return {
        level,
        wins: sum(outings.map(({ win }) => win)),
        meanScore: mean(outings.map(({ score }) => score)),
        meanThinkMs: mean(times),
        longestThinkMs: times.reduce((longest, time) => Math.max(longest, time), 0),
      };
    }),
  };
}
