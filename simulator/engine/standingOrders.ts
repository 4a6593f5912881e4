import type { Action } from '../../src/protocol/action';
import { isObjection } from './objection';
import type { Rules } from './rules';
import type { GameCore, JournalEntry } from './state';

export interface PlacedOrder {
  seat: number;
  orderId: string;
  amount?: number;
}

export interface Firing<S extends GameCore> {
  seat: number;
  action: Action;
  before: S;
  after: S;
}

/** The orders that have not lapsed. */
export function standingIn(rules: Rules, game: GameCore, orders: PlacedOrder[]): PlacedOrder[] {
  return orders.filter(({ seat, orderId }) => rules.order?.terms(game, seat)?.orderId === orderId);
}

const gistOf = (entry: JournalEntry): string =>
  `${entry.userId} ${'phrase' in entry && entry.phrase.key}`;

/** Two orders may outbid each other a hundred times, of which the journal keeps the last. */
function withoutRepeats<S extends GameCore>(game: S, since: number): S {
  const journal = game.journal.filter(
    (entry, index, all) =>
      entry.id <= since ||
      entry.userId === undefined ||
      all.findLastIndex((other) => gistOf(other) === gistOf(entry)) === index,
  );
  return { ...game, journal };
}

/** The moves that orders make, one after the other, until none has anything to say. */
export function* firings<S extends GameCore>(
  rules: Rules<S>,
  start: S,
  placed: PlacedOrder[],
): Generator<Firing<S>> {
  const since = start.journal.at(-1)?.id ?? 0;
  for (let before = start, orders = placed; ;) {
    orders = standingIn(rules, before, orders);
    const [due] = orders.flatMap(({ seat, amount }) => {
      const action = rules.order?.choose(rules.offers(before, seat), amount);
      return action ? [{ seat, action }] : [];
    });
    if (!due) return;
    const played = rules.play(before, due.seat, due.action);
    if (isObjection(played)) throw new Error(`a standing order was refused: ${played.code}`);
    const after = withoutRepeats(played, since);
    yield { ...due, before, after };
    before = after;
  }
}
