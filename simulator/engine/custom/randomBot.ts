import { type Action, isAllowed, kindOf } from '../../../src/protocol/action';
import { actionsOf } from '../../../src/protocol/state';
import { pick, type Random } from '../random';
import type { Bot } from '../rules';

/** A kind of action, then one of its options, so that one Pass is not drowned among fifty bids. */
export function randomOffer<A extends Action>(offers: readonly A[], random: Random): A {
  const allowed = offers.filter(isAllowed);
  const kind = pick(random, [...new Set(allowed.map(kindOf))]);
  return pick(
    random,
    allowed.filter((offer) => kindOf(offer) === kind),
  );
}

/** Plays legal moves at random. `fill` chooses an offer's inputs, which otherwise stay as offered. */
export function randomBot(
  fill: (offer: Action, ...context: Parameters<Bot>) => Action = (offer) => offer,
): Bot {
  return (state, userId, random) =>
    fill(randomOffer(actionsOf(state, userId), random), state, userId, random);
}
