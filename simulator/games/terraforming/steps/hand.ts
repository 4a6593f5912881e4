import { cardOf } from '../../../../src/catalogue/terraforming/cards';
import { addHere, draw, pay } from '../../../../src/catalogue/terraforming/notation';
import type { OwnMove } from '../../../../src/catalogue/terraforming/ownMoves';
import { say } from '../../../../src/catalogue/terraforming/phrases';
import { isAllowed } from '../../../../src/protocol/action';
import type { TerraformingAction } from '../../../../src/protocol/terraforming';
import { note } from '../../../engine/journal';
import { seatsFrom } from '../../../engine/state';
import { deal, digFor, drawCards, takeInHand, without } from '../deck';
import { cardOffers } from '../menu';
import { priceObstacle } from '../obstacles';
import { placeOrder } from '../orders';
import { cardPriceOf } from '../payment';
import { playPrelude, preludeObstacle } from '../preludes';
import { doNext, playerAt, type Task, type Terraforming } from '../state';
import { type Handlers, offer } from './handler';

const PRELUDES_SHOWN = 3;

export function combinations(cards: string[], size: number): string[][] {
  if (size === 0) return [[]];
  return cards.flatMap((first, index) =>
    combinations(cards.slice(index + 1), size - 1).map((rest) => [first, ...rest]),
  );
}

function discardOffers(state: Terraforming, { seat }: Task): TerraformingAction[] {
  return playerAt(state, seat).hand.map((cardId) => offer('ActionDiscard', { cardId }));
}

function throwAway(draft: Terraforming, seat: number, card: string): void {
  draft.discards.push(card);
  note(draft, seat, say('discards'), { secret: { phrase: say('discards.secret', { card }) } });
}

function discard(draft: Terraforming, { seat }: Task, { card }: OwnMove<'discard'>): void {
  const player = playerAt(draft, seat);
  player.hand = without(player.hand, [card]);
  throwAway(draft, seat, card);
}

export const HAND = {
  draw: (draft, { seat, step }) => drawCards(draft, seat, step.count),
  dig: (draft, { seat, step }) => digFor(draft, seat, step.count, step.wanted),

  opponentsDraw(draft, { seat }) {
    for (const opponent of seatsFrom(draft, seat).slice(1)) drawCards(draft, opponent, 1);
  },

  searchForLife(draft, task) {
    for (const id of deal(draft, 1)) {
      draft.discards.push(id);
      note(draft, task.seat, say('reveals', { card: id }), { card: id });
      if (cardOf(id).tags.includes('microbe')) doNext(draft, task, [addHere()]);
    }
  },

  look(draft, task) {
    const cards = deal(draft, task.step.see);
    if (cards.length > 0)
      doNext(draft, task, [{ kind: 'keep', cards, count: Math.min(task.step.keep, cards.length) }]);
  },

  keep: {
    phase: 'SELECT_FROM_DECK',
    offers: (_state, { step }) =>
      combinations(step.cards, step.count).map((cardKept) =>
        offer('ActionSelectFromDeck', { cardKept }),
      ),
    answer(draft, { seat, step }, { cards }) {
      draft.discards.push(...without(step.cards, cards));
      takeInHand(draft, seat, cards, 'keeps');
    },
  },

  lookAndBuy: (draft, task) => doNext(draft, task, [{ kind: 'buy', cards: deal(draft, 1) }]),

  buy: {
    phase: 'CONSULT_DECK',
    offers(state, { seat, step }) {
      const player = playerAt(state, seat);
      const cost = cardPriceOf(player);
      const reason = priceObstacle(player, { cost });
      return step.cards.flatMap((cardId) => [
        offer('ActionBuyCard', { cardId, cost, ...(reason && { ok: false, phrases: { reason } }) }),
        offer('ActionDiscard', { cardId }),
      ]);
    },
    answer(draft, { seat }, move) {
      if (move.kind === 'discardSeen') return throwAway(draft, seat, move.card);
      takeInHand(draft, seat, [move.card], 'buys');
      return doNext(draft, { seat }, [pay(move.cost, 'money')]);
    },
  },

  discard: { phase: 'DISCARD', offers: discardOffers, answer: discard },

  swapCard: {
    phase: 'DISCARD',
    offers(state, task) {
      const offers = discardOffers(state, task);
      return offers.length > 0 ? [...offers, offer('ActionDiscardNothing')] : [];
    },
    answer(draft, task, move) {
      if (move.kind === 'discardNothing') return;
      discard(draft, task, move);
      doNext(draft, task, [draw()]);
    },
  },

  playCard: {
    phase: 'MAIN',
    offers(state, { seat, step }) {
      const offers = cardOffers(state, seat, step);
      return offers.some(isAllowed) ? offers : [];
    },
    answer(draft, task, move) {
      // It stays behind the bill, to be asked again if the payment is cancelled.
      draft.tasks.unshift(task);
      placeOrder(draft, task.seat, move);
    },
  },

  /** In the order they were picked, unless the first needs what the second brings. */
  playPreludes(draft, task) {
    const { seat } = task;
    const player = playerAt(draft, seat);
    const id =
      player.preludes.find((prelude) => !preludeObstacle(draft, seat, prelude)) ??
      player.preludes[0];
    if (id === undefined) return;
    player.preludes = without(player.preludes, [id]);
    draft.tasks.unshift(task);
    playPrelude(draft, seat, id);
  },

  extraPrelude: (draft, task) =>
    doNext(draft, task, [
      { kind: 'pickPrelude', cards: draft.preludeDeck.splice(0, PRELUDES_SHOWN) },
    ]),

  pickPrelude: {
    phase: 'VALLEY_TRUST',
    offers: (_state, { step }) =>
      step.cards.map((preludeId) => offer('ActionValleyTrust', { preludeId })),
    answer: (draft, { seat }, { card }) => playPrelude(draft, seat, card),
  },
} satisfies Partial<Handlers>;
