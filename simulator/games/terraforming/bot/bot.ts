import { at, maxBy, sum } from '../../../../src/catalogue/lists';
import { unhandled } from '../../../../src/catalogue/moves';
import { cardOf } from '../../../../src/catalogue/terraforming/cards';
import { type AwardId, standardProjectOf } from '../../../../src/catalogue/terraforming/figures';
import { type OwnMove, readOwnOffers } from '../../../../src/catalogue/terraforming/ownMoves';
import type { Parameter } from '../../../../src/catalogue/terraforming/vocabulary';
import { isAllowed } from '../../../../src/protocol/action';
import { actionsOf } from '../../../../src/protocol/state';
import type { TerraformingAction, TerraformingState } from '../../../../src/protocol/terraforming';
import { nextFraction, type Random } from '../../../engine/random';
import { soloOutlookOf, soloScoreOf, usualReturn } from './solo';
import {
  cardWorth,
  cellWorth,
  effectsWorth,
  isWithinReach,
  type Outlook,
  outlookOf,
} from './worth';

const COMFORTABLE_HAND = 7;
const OPENING_HAND = 5;

interface Mind extends Outlook {
  state: TerraformingState;
  userId: string;
  /** Plays alone, and has yet to terraform Mars. */
  isRacing: boolean;
}

const worthOf = (mind: Mind, id: string): number => cardWorth(mind, cardOf(id));

/** What holding a card promises, net of its price. */
function promiseOf(mind: Mind, id: string): number {
  const card = cardOf(id);
  const price = card.cost * (mind.isRacing ? usualReturn(mind) : 1);
  return isWithinReach(mind, card) ? cardWorth(mind, card) - price : -10;
}

function leadIn({ state, userId }: Mind, award: AwardId): number {
  const { [userId]: mine = 0, ...others } = state.recompensesPlayerNumbers?.[award] ?? {};
  return mine - Math.max(...Object.values(others));
}

/** The leader is the one to hurt. */
function harmDone(
  { board, userId }: Mind,
  { victim, loss }: OwnMove<'take' | 'reduce' | 'reduceCard'>,
): number {
  if (victim.userId === userId) return -loss.count;
  return (
    loss.count * (board.players.find((player) => player.userId === victim.userId)?.rating ?? 0)
  );
}

/** Whoever leads hastens the end, and the others spend the step on Venus. */
function decreeWorth({ board, userId }: Mind, parameter: Parameter): number {
  const isLeading = maxBy(board.players, ({ rating }) => rating)?.userId === userId;
  return Number(isLeading !== (parameter === 'venus'));
}

/** Anything above zero beats doing nothing. */
function scoreOf(mind: Mind, move: OwnMove): number {
  const soloScore = mind.isRacing ? soloScoreOf(mind, move) : undefined;
  if (soloScore !== undefined) return soloScore;
  switch (move.kind) {
    case 'milestone':
      return 100;
    case 'plant':
    case 'heat':
      return 40;
    case 'play': {
      const profit = worthOf(mind, move.card) - move.cost * 0.6;
      return profit > 0 ? 12 + profit : -1;
    }
    case 'activate': {
      const worth = effectsWorth(mind, cardOf(move.card).action);
      return worth > 0 ? 10 + worth : -1;
    }
    case 'award':
      return mind.horizon < 3 && leadIn(mind, move.award) > 1 ? 30 - move.cost : -1;
    // Standard projects take the money that nothing else wants.
    case 'project':
      if (move.project === 'POWER_PLANT') return -1;
      return 8 * (effectsWorth(mind, standardProjectOf(move.project).effects) / move.cost);
    case 'sell':
      return -1;
    case 'pay':
      return -move.payment.megaCredit - 1.1 * move.payment.heat;
    case 'cancelPayment':
      return -Infinity;
    case 'placeTile':
      // The government's ocean collects nothing, so it leaves the best cells free.
      return (
        (mind.board.stage === 'government' ? -1 : 1) *
        cellWorth(mind, mind.userId, move.cell, move.tile)
      );
    case 'govern':
      return decreeWorth(mind, move.parameter);
    case 'claimLand':
      return cellWorth(mind, mind.userId, move.cell, undefined);
    case 'draft':
      return promiseOf(mind, move.card);
    case 'keepSeen':
      return sum(move.cards.map((id) => promiseOf(mind, id)));
    case 'buySeen':
      return promiseOf(mind, move.card) - move.cost;
    case 'discard':
      return -promiseOf(mind, move.card);
    case 'pickPrelude':
    case 'copyProduction':
    case 'repeat':
      return worthOf(mind, move.card);
    case 'take':
    case 'reduce':
    case 'reduceCard':
      return harmDone(mind, move);
    // The branch that spends what was saved comes last on a card.
    case 'branch':
      return move.branch;
    case 'freeAward':
      return leadIn(mind, move.award);
    // Some cards score their resources.
    case 'add':
    case 'payFloater':
      return typeof cardOf(move.card).points === 'object' ? 4 : 2.5;
    case 'exchange':
      return move.count;
    case 'pickCorporation':
    case 'keepPreludes':
    case 'buyCards':
    case 'pass':
    case 'discardSeen':
    case 'discardNothing':
    case 'spare':
      return 0;
    default:
      return unhandled(move);
  }
}

function cardsToBuy(mind: Mind, { most, costEach }: OwnMove<'buyCards'>): string[] {
  const { state, userId, board } = mind;
  const room =
    board.stage === 'opening'
      ? OPENING_HAND
      : Math.max(1, COMFORTABLE_HAND - (state.hands?.[userId]?.length ?? 0));
  return (state.drafted?.[userId] ?? [])
    .map((card) => String(typeof card === 'object' ? card.value : card))
    .filter(
      (id) => promiseOf(mind, id) > (mind.isRacing ? costEach * usualReturn(mind) : costEach - 3),
    )
    .sort((a, b) => promiseOf(mind, b) - promiseOf(mind, a))
    .slice(0, Math.min(most, room));
}

function preludesToKeep(mind: Mind, { cards, count }: OwnMove<'keepPreludes'>): string[] {
  return cards.toSorted((a, b) => worthOf(mind, b) - worthOf(mind, a)).slice(0, count);
}

/** Takes the option that looks worth most. A little chance settles close calls. */
export function bot(state: TerraformingState, userId: string, random: Random): TerraformingAction {
  if (!state.board) throw new Error('the bot needs a board');
  const race = soloOutlookOf(state.board);
  const mind = { ...(race ?? outlookOf(state.board)), state, userId, isRacing: race !== undefined };
  const offers = readOwnOffers(state.state, actionsOf(state, userId).filter(isAllowed));
  const first = at(offers, 0);
  if (first.kind === 'buyCards')
    return { ...first.action, keptCardIds: cardsToBuy(mind, first), maxCards: 0 };
  if (first.kind === 'keepPreludes')
    return { ...first.action, preludes: preludesToKeep(mind, first) };
  const best = maxBy(offers, (offer) => scoreOf(mind, offer) + nextFraction(random) / 2);
  return (best ?? first).action;
}
