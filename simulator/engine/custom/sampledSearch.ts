import { at, mean, range } from '../../../src/catalogue/lists';
import { type Action, isAllowed } from '../../../src/protocol/action';
import { createRandom, forkRandom, type Random } from '../random';
import type { SearchRules } from '../search';
import { type GameCore, seatsFrom } from '../state';
import type { Redeal, RulesDescription } from './description';
import { randomOffer } from './randomBot';

/** How far a rollout goes in a game that can count its points before the end. */
const ROUNDS_AHEAD = 10;
/** A win is worth 1. A lead counts for less, and tells apart two moves that win or lose alike. */
const LEAD_WEIGHT = 0.5;
/** How many moves are drawn where offers take inputs, which cannot all be tried. */
const DRAWN_MOVES = 24;

/** A search that knows nothing of a game: it plays each move out as easy bots would, in deals made by `redeal`. */
export function sampledSearch(
  rules: RulesDescription,
  redeal: Redeal,
  filled: (offer: Action, random: Random) => Action,
): SearchRules {
  function easyMove(world: GameCore, seat: number, random: Random): Action {
    const offers = rules.offers(world, seat);
    if (!rules.bot) return filled(randomOffer(offers, random), random);
    const { userId } = at(world.players, seat);
    return rules.bot(
      { ...rules.view(world, seat), actions: { [userId]: offers }, log: [] },
      userId,
      random,
    );
  }

  function movesToTry(world: GameCore, seat: number): Action[] {
    const offers = rules.offers(world, seat).filter(isAllowed);
    const whole = offers.filter((offer) => !rules.inputs?.(offer));
    const random = forkRandom([...world.random]);
    const drawn = range(whole.length < offers.length ? DRAWN_MOVES : 1).map(() =>
      easyMove(world, seat, random),
    );
    return [...new Map([...drawn, ...whole].map((move) => [JSON.stringify(move), move])).values()];
  }

  return {
    weights: {},
    efforts: {
      normal: { width: 40, moves: 400, worlds: 8 },
      strong: { width: 200, moves: 12_000, worlds: 300 },
    },
    conceal: (draft, seat) => redeal(draft, seat, createRandom('concealed')),
    imagine: redeal,
    candidates: (world, seat) => movesToTry(world, seat).map((action) => ({ action })),
    instinct: (world, seat, _weights, random) => easyMove(world, seat, random),
    apply: (world, seat, action) => void rules.play(world, seat, action),
    nextSeat(world, start, seat) {
      if (rules.points && rules.round(world) > rules.round(start) + ROUNDS_AHEAD) return undefined;
      return seatsFrom(world, seat).find((next) => rules.offers(world, next).some(isAllowed));
    },
    evaluate(world, seat) {
      const results = rules.results(world);
      const placings = world.players.map(({ userId }) =>
        results?.find((result) => result.userId === userId),
      );
      const scores = placings.map((own, other) => own?.score ?? rules.points?.(world, other) ?? 0);
      const placing = placings[seat];
      const others = scores.toSpliced(seat, 1);
      const lead = at(scores, seat) - (others.length > 0 ? mean(others) : 0);
      const scale = 1 + Math.max(...scores.map(Math.abs));
      const hasWon = placing?.position === 1 && placing.won !== false;
      return Number(hasWon) + (LEAD_WEIGHT * lead) / (2 * scale);
    },
  };
}
