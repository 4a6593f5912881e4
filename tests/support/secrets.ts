import { ok } from 'node:assert';
import { clone } from '../../simulator/engine/draft';
import { createRandom, nextFraction, type Random, shuffled } from '../../simulator/engine/random';
import type { Rules } from '../../simulator/engine/rules';
import type { GameCore } from '../../simulator/engine/state';
import type { Action } from '../../src/protocol/action';
import { isEqual } from '../../src/protocol/patch';
import type { GameState } from '../../src/protocol/state';

/** A viewer cannot tell `state` from `disguised`, in which the secrets are different. */
export function checkSameView<S extends GameCore, A extends Action, W extends GameState>(
  rules: Rules<S, A, W>,
  state: S,
  disguised: S,
  viewer: number | null,
) {
  ok(isEqual(rules.view(state, viewer), rules.view(disguised, viewer)), 'a secret was sent');
}

export function checkOwnOffersOnly({ players }: GameCore, viewer: number | null, sent: GameState) {
  players.forEach(({ userId }, seat) =>
    ok(seat === viewer || sent.actions![userId].length === 0, 'another seat’s offers were sent'),
  );
}

/** A copy with another generator, in which each group of piles has been shuffled together. */
export function withPilesMixed<S extends GameCore>(
  state: S,
  random: Random,
  groupsIn: (copy: S) => unknown[][][],
): S {
  const copy = { ...clone(state), random: createRandom(`${nextFraction(random)}`) };
  for (const piles of groupsIn(copy)) {
    const cards = shuffled(random, piles.flat());
    for (const pile of piles) pile.splice(0, pile.length, ...cards.splice(0, pile.length));
  }
  return copy;
}
