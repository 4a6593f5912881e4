import { at, mean, range, sum } from '../../src/catalogue/lists';
import { botMoves, resultsOf, startMatch } from '../engine/match';
import { createRandom, shuffled } from '../engine/random';
import type { Bot } from '../engine/rules';
import { botOf } from '../games/heliopolis/bot/bot';
import { STRATEGY_NAMES, type StrategyName } from '../games/heliopolis/bot/strategies';
import { heliopolis } from '../games/heliopolis/rules';
import { recordedPlayers } from '../recordings/botGame';

export interface Tuning {
  /** The turns that each player had. A replay is part of its turn. */
  turns: { least: number; mean: number; most: number };
  /** Shares of the games, from 0 to 1. A shared win is split. */
  winsBySeat: number[];
  winsByStrategy: Record<string, number>;
  /** A player's mean score from each source, by strategy. */
  pointsByStrategy: Record<string, Record<string, number>>;
}

interface Outing {
  seat: number;
  strategy: StrategyName;
  turns: number;
  win: number;
  points: { label: string; value: number }[];
}

/** The strategies fill the seats in rotation, and are then shuffled so that none owns a seat. */
function playGame(index: number, seats: number): Outing[] {
  const seed = `tuning ${index}`;
  const rotation = range(seats).map((seat) =>
    at(STRATEGY_NAMES, (index + seat) % STRATEGY_NAMES.length),
  );
  const strategies = shuffled(createRandom(`${seed} seats`), rotation);
  let match = startMatch(heliopolis, recordedPlayers(heliopolis, seats), seed);
  for (const move of botMoves(heliopolis, match, seed, strategies.map(botOf) as Bot[]))
    match = move.match;
  const { players, round } = match.game;
  const results = resultsOf(heliopolis, match.game) ?? [];
  const winners = results.filter((result) => result.position === 1).length;
  return results.map(({ userId, position, breakdown = [] }) => {
    const seat = players.findIndex((player) => player.userId === userId);
    return {
      seat,
      strategy: at(strategies, seat),
      turns: round,
      win: position === 1 ? 1 / winners : 0,
      points: breakdown,
    };
  });
}

function meanPoints(outings: Outing[]): Record<string, number> {
  const totals: Record<string, number> = {};
  for (const { label, value } of outings.flatMap((outing) => outing.points)) {
    totals[label] = (totals[label] ?? 0) + value / outings.length;
  }
  return totals;
}

/** Plays seeded games between the three strategies, and measures how even they are. */
export function measureTuning(games: number, seats: number): Tuning {
  const outings = range(games).flatMap((index) => playGame(index, seats));
  const share = (some: Outing[]): number => sum(some.map((outing) => outing.win)) / games;
  const byStrategy = <T>(measure: (some: Outing[]) => T): Record<string, T> =>
    Object.fromEntries(
      STRATEGY_NAMES.map((name) => [
        name,
        measure(outings.filter((outing) => outing.strategy === name)),
      ]),
    );
  const turns = outings.map((outing) => outing.turns).sort((a, b) => a - b);
  return {
    turns: { least: at(turns, 0), mean: mean(turns), most: at(turns, turns.length - 1) },
    winsBySeat: range(seats).map((seat) => share(outings.filter((outing) => outing.seat === seat))),
    winsByStrategy: byStrategy(share),
    pointsByStrategy: byStrategy(meanPoints),
  };
}
