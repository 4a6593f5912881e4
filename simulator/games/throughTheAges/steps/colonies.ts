import { sum } from '../../../../src/catalogue/lists';
import { cardOf } from '../../../../src/catalogue/throughTheAges/cards';
import type { Move } from '../../../../src/catalogue/throughTheAges/moves';
import { say } from '../../../../src/catalogue/throughTheAges/phrases';
import { note } from '../../../engine/journal';
import { onlyOne } from '../../../engine/tasks';
import { addWorkers, estateOf } from '../civilisation/estate';
import { recount } from '../civilisation/powers';
import { discardMilitary } from '../decks';
import { expeditionsOf, forceOf, unitsOf } from '../moves/forces';
import { type Option, passing } from '../moves/option';
import { type Ages, type Auction, doNext, type Origin, playerAt, sourceOf } from '../state';
import { type Handlers, question } from './handler';

export function foundColony(draft: Ages, seat: number, card: string): void {
  playerAt(draft, seat).colonies.push(card);
  recount(draft, seat);
  note(draft, seat, say('colonises', { card }), { card });
  doNext(draft, { seat, source: card }, [{ kind: 'gain', goods: cardOf(card, 'territory').gain }]);
}

/** Asks the next bidder, or ends the auction. */
export function auction(draft: Ages, source: string, state: Auction): void {
  const {
    bid,
    leader,
    bidders: [next],
  } = state;
  if (next !== undefined && next !== leader)
    doNext(draft, { seat: next, source }, [{ ...state, kind: 'bid' }]);
  else if (leader !== undefined)
    doNext(draft, { seat: leader, source }, [{ kind: 'colonise', bid }]);
  else {
    draft.gone.push(source);
    note(draft, null, say('unclaimed', { card: source }));
  }
}

/** The bonus cards go at once, and the other discards are asked for next. */
export function reinforce(
  draft: Ages,
  origin: Origin,
  { cards, discards }: Move<'defend' | 'colonise'>,
): void {
  discardMilitary(draft, playerAt(draft, origin.seat), cards);
  doNext(draft, origin, [{ kind: 'discard', count: discards }]);
}

/** As far as the others can tell: each card in hand could be the bonus of its age. */
function mightOutbid(state: Ages, seat: number, bid: number): boolean {
  const estate = estateOf(state, seat);
  const units = unitsOf(estate.player);
  const bonuses = sum(estate.player.militaryHand.map((card) => cardOf(card).level));
  return units.length > 0 && forceOf(estate, units) + bonuses > bid;
}

export const COLONIES = {
  bid: question<'bid', 'bid' | 'pass'>({
    phase: 'BID',
    label: (task) => say('ask.bid', { card: sourceOf(task) }),
    offers(state, { seat, step }) {
      const meeting = expeditionsOf(estateOf(state, seat));
      const bids: Option<'bid'>[] = [];
      for (let amount = step.bid + 1; ; amount++) {
        const [cheapest] = meeting(amount);
        if (!cheapest) return [...bids, passing(say('choice.noBid'))];
        const { units, cards, discards } = cheapest;
        bids.push({ move: { kind: 'bid', amount, units, cards, discards } });
      }
    },
    // Passing for a player whose hand is too weak would give it away.
    obvious: (offers, { seat, step }, state) =>
      mightOutbid(state, seat, step.bid) ? undefined : offers.at(-1),
    answer(draft, task, { move }) {
      const { seat, step } = task;
      const others = step.bidders.slice(1);
      const card = sourceOf(task);
      if (move.kind === 'bid') playerAt(draft, seat).bidsMade += 1;
      note(
        draft,
        seat,
        move.kind === 'bid' ? say('bids', { count: move.amount, card }) : say('dropsOut'),
      );
      auction(
        draft,
        card,
        move.kind === 'bid'
          ? { bid: move.amount, leader: seat, bidders: [...others, seat] }
          : { ...step, bidders: others },
      );
    },
  }),

  colonise: question<'colonise', 'colonise'>({
    phase: 'COLONISE',
    label: (task) => say('ask.colonise', { card: sourceOf(task), count: task.step.bid }),
    offers: (state, { seat, step }) =>
      expeditionsOf(estateOf(state, seat))(step.bid).map((expedition) => ({
        move: { kind: 'colonise', ...expedition },
      })),
    obvious: (offers, { seat }, state) =>
      playerAt(state, seat).militaryHand.length === 0 ? onlyOne(offers) : undefined,
    answer(draft, task, { move }) {
      const player = playerAt(draft, task.seat);
      for (const unit of move.units) addWorkers(player, unit, -1);
      player.yellowBank += move.units.length;
      note(
        draft,
        task.seat,
        say('sends', { cards: [...move.units, ...move.cards], count: move.force }),
      );
      foundColony(draft, task.seat, sourceOf(task));
      reinforce(draft, task, move);
    },
  }),
} satisfies Partial<Handlers>;
