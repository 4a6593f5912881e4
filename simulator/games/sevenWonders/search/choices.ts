import { at, maxBy } from '../../../../src/catalogue/lists';
import { cardOf } from '../../../../src/catalogue/sevenWonders/cards';
import { passingSide, pointsFrom, seatBeside } from '../../../../src/catalogue/sevenWonders/city';
import { AGES, DISCARD_COINS, TURNS } from '../../../../src/catalogue/sevenWonders/effects';
import {
  readMove,
  readOffers,
  type SevenWondersMove,
  type Terms,
  totalOf,
} from '../../../../src/catalogue/sevenWonders/moves';
import { isAllowed } from '../../../../src/protocol/action';
import type { SevenWondersAction } from '../../../../src/protocol/sevenWonders';
import type { Candidate } from '../../../engine/search';
import {
  buildOffers,
  buyerAt,
  discardOffer,
  offers,
  stageOffers,
  waysToBuildStage,
} from '../offers';
import { playerAt, type SevenWonders } from '../state';
import { phaseFor } from '../view';
import { Outlook } from './Outlook';
import type { WondersWeights } from './weights';

/**
 * A move that seems worse than the best by more than so many points is not looked at. Rollouts
 * that reach the end of the game tell much more, and are given more to compare.
 */
const DOUBT = { early: 3, lastAge: 10 };
/** How many rollouts the first look at a move is worth. */
const TRUST = 3;
/** The second face is the better one for most wonders. */
const FACE_WORTHS = { A: 0, B: DOUBT.early };
/** Self-play finds discarding most leaders hardly better, and as a hint it would look odd. */
const RECRUITMENT = 1.5;

function costOf(outlook: Outlook, { payment, free }: Terms): number {
  const { gift, spareFreeBuild } = outlook.weights;
  if (free && free !== 'FREE_CHAINAGE')
    return (spareFreeBuild * (outlook.turnsLeft % TURNS)) / TURNS;
  return gift * (payment.left + payment.right) - outlook.coins(-totalOf(payment));
}

/** What a leader would bring just as well an age later. */
function worthDeferred(outlook: Outlook, id: string): number {
  const { points, per, perSet } = cardOf(id).effect;
  const agesLeft = Math.ceil(outlook.turnsLeft / TURNS) - 1;
  if (agesLeft < 1 || !(points ?? per ?? perSet)) return 0;
  return (outlook.weights.laterLeader * outlook.card(id) * agesLeft) / (AGES - 1);
}

function worthOf(outlook: Outlook, move: SevenWondersMove): number {
  if (move.kind === 'pass') return 0;
  if (move.kind === 'chooseFace') return FACE_WORTHS[move.face];
  if (move.kind === 'loseCoins') return outlook.coins(-move.gold) - move.debt;
  const id = String(move.card.idname);
  const { price, effect } = cardOf(id);
  switch (move.kind) {
    case 'keep':
      return outlook.card(id) - outlook.coins(price);
    case 'play':
      return (
        outlook.card(id) -
        costOf(outlook, move) +
        (move.isLeader ? RECRUITMENT - worthDeferred(outlook, id) : 0)
      );
    case 'stage':
      return outlook.nextStage() - costOf(outlook, move);
    case 'discard':
      return outlook.coins(DISCARD_COINS);
    case 'bury': {
      const isKept = effect.shields ?? effect.science ?? effect.per ?? effect.perSet;
      return (
        2 * price -
        (isKept ? outlook.card(id) : pointsFrom(outlook.place, effect) + outlook.lasting(effect))
      );
    }
  }
}

/** What a stage or a discard should use up: the worst leader, or the next player's best card. */
function fodderFor(state: SevenWonders, seat: number, outlook: Outlook): string | undefined {
  const { hand, leaderHand } = playerAt(state, seat);
  if (state.step === 'recruitment')
    return maxBy(leaderHand, (id) => outlook.coins(cardOf(id).price) - outlook.card(id));
  const next = seatBeside(state.players.length, seat, passingSide(state.age));
  const theirs = new Outlook(state, next, outlook.weights);
  const buyer = buyerAt(state, next);
  return maxBy(hand, (id) => (buildOffers(buyer, id).some(isAllowed) ? theirs.card(id) : 0));
}

/** Each card's best way to be played, and one way each to build a stage and to discard. */
export function candidates(
  state: SevenWonders,
  seat: number,
  weights: WondersWeights,
): Candidate<SevenWondersAction>[] {
  const outlook = new Outlook(state, seat, weights);
  const moves = readOffers(phaseFor(state, seat), offers(state, seat).filter(isAllowed));
  const fodder = moves.some(({ kind }) => kind === 'discard') && fodderFor(state, seat, outlook);
  const ranked = moves
    .filter(
      (move) => (move.kind !== 'stage' && move.kind !== 'discard') || move.card.idname === fodder,
    )
    .map((move) => ({ move, worth: worthOf(outlook, move) }))
    .sort((a, b) => b.worth - a.worth);
  const gists = ranked.map(({ move }) =>
    move.kind === 'play' || move.kind === 'stage'
      ? `${move.kind} ${move.card.idname} ${move.free}`
      : move,
  );
  const least = at(ranked, 0).worth - (state.age < AGES ? DOUBT.early : DOUBT.lastAge);
  return ranked
    .filter(({ worth }, rank) => worth >= least && gists.indexOf(at(gists, rank)) === rank)
    .map(({ move, worth }) => ({ action: move.action, bias: TRUST * worth }));
}

/** The best-looking move of a turn. Trade is worked out only for what could still be the best. */
export function instinct(
  state: SevenWonders,
  seat: number,
  weights: WondersWeights,
): SevenWondersAction {
  if (state.step !== 'turn' || state.tasks.length > 0)
    return at(candidates(state, seat, weights), 0).action;
  const outlook = new Outlook(state, seat, weights);
  const buyer = buyerAt(state, seat);
  const cards = buyer.city.hand
    .map((id) => ({ id, worth: outlook.card(id) }))
    .sort((a, b) => b.worth - a.worth);
  const fodder = at(cards, 0).id;
  let best = { action: discardOffer(fodder), worth: outlook.coins(DISCARD_COINS) };
  function consider(gain: number, ways: () => SevenWondersAction[]): void {
    if (gain <= best.worth) return;
    for (const action of ways().filter(isAllowed)) {
      const move = readMove('MAIN_TURN', action);
      const worth = 'payment' in move ? gain - costOf(outlook, move) : gain;
      if (worth > best.worth) best = { action, worth };
    }
  }
  for (const { id, worth } of cards) consider(worth, () => buildOffers(buyer, id));
  consider(outlook.nextStage(), () => stageOffers(waysToBuildStage(buyer), fodder));
  return best.action;
}
