import { at } from '../../src/catalogue/lists';
import type { Phrase } from '../../src/protocol/phrase';
import type { Result } from '../../src/protocol/state';
import { type GameCore } from './state';

export interface ScoreLine {
  phrase: Phrase;
  value: number;
}

/** A result before it is worded. */
export interface Placing extends Omit<Result, 'breakdown'> {
  breakdown?: ScoreLine[];
}

export interface Standing extends Omit<Placing, 'position'> {
  /** Compared in order when scores are equal; the higher wins. */
  tieBreaks: number[];
}

function compare(a: Standing, b: Standing): number {
  const gaps = b.tieBreaks.map((value, index) => value - (a.tieBreaks[index] ?? 0));
  return [b.score - a.score, ...gaps].find((gap) => gap !== 0) ?? 0;
}

/**
 * Best first. Equals share a place, and the next place is skipped. Players with the same score get
 * their tie-breaks added to their breakdown, under `tiePhrases`.
 */
export function rank(standings: Standing[], tiePhrases: Phrase[] = []): Placing[] {
  return standings.toSorted(compare).map((standing) => {
    const { tieBreaks, ...result } = standing;
    const ahead = standings.filter((other) => compare(other, standing) < 0);
    const isTied = standings.some((other) => other !== standing && other.score === standing.score);
    if (isTied && tiePhrases.length > 0) {
      const lines = tiePhrases.map((phrase, index) => ({
        phrase,
        value: at(tieBreaks, index),
      }));
      result.breakdown = [...(result.breakdown ?? []), ...lines];
    }
    return { ...result, position: ahead.length + 1 };
  });
}

/** The same, for a game that has only a score. */
export function rankBy({ players }: GameCore, scoreOf: (seat: number) => number): Placing[] {
  return rank(
    players.map(({ userId, username }, seat) => ({
      userId,
      username,
      score: scoreOf(seat),
      tieBreaks: [],
    })),
  );
}

/** Best first. Whoever left is last, whatever the bot made of their seat, and the others move up. */
export function withLeaversLast<R extends Omit<Placing, 'breakdown'>>(
  results: R[],
  hasLeft: (result: R) => boolean,
): R[] {
  const stayers = results.filter((result) => !hasLeft(result));
  const placeOf = ({ position }: R): number =>
    1 + stayers.filter((other) => other.position < position).length;
  return [
    ...stayers.map((result) => ({ ...result, position: placeOf(result) })),
    ...results
      .filter(hasLeft)
      .map((result) => ({ ...result, position: results.length, left: true })),
  ];
}
