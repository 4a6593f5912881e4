/** What each answer to a question of the rules is worth, in points. */
import { sum } from '../../../../src/catalogue/lists';
import { cardOf } from '../../../../src/catalogue/terraforming/cards';
import { UNPLAYABLE_PRELUDE_REFUND } from '../../../../src/catalogue/terraforming/figures';
import { cellOf } from '../../../../src/catalogue/terraforming/maps';
import type { OwnMove } from '../../../../src/catalogue/terraforming/ownMoves';
import { productionBox } from '../../../../src/catalogue/terraforming/traits';
import type { Parameter } from '../../../../src/catalogue/terraforming/vocabulary';
import { branchesOf } from '../branches';
import { warningsFor } from '../forecast';
import { pursesFor } from '../payment';
import { preludeObstacle } from '../preludes';
import { pointsOf } from '../score';
import { isGoverning, type Task } from '../state';
import type { Asking } from '../steps/handler';
import { cardWorth, promiseOf } from './cards';
import { cellWorth } from './cells';
import { effectsWorth, exchangeMargin, resourceWorth } from './effects';
import type { Outlook } from './Outlook';
import { stepPrice } from './race';
import { awardMargin } from './turn';

/** What tells apart two things that are worth nothing any more. */
const TRIFLE = 0.001;

function paymentWorth(
  outlook: Outlook,
  { step }: Task<Asking>,
  { payment }: OwnMove<'pay'>,
): number {
  if (step.kind !== 'bill') return 0;
  const { now, player, horizon } = outlook;
  const spent = pursesFor(player, step.price).map(({ means, card }) => {
    if (card) return payment[means] * resourceWorth(outlook, now, cardOf(card.id));
    if (means === 'steel' || means === 'titanium')
      return payment[means] * now.stock[means] * Math.min(1, 0.2 + horizon);
    return payment[means] * (means === 'heat' ? now.stock.heat - TRIFLE : now.stock.money);
  });
  return -sum(spent);
}

/** The further ahead a rival is, the more it is worth hurting. */
function attackWorth(
  outlook: Outlook,
  { step }: Task<Asking>,
  move: OwnMove<'take' | 'reduce' | 'reduceCard'>,
): number {
  const { state, seat, now, weights } = outlook;
  const victim = state.players.findIndex(({ userId }) => userId === move.victim.userId);
  const { count, isProduction } = move.loss;
  const each =
    move.kind === 'reduce'
      ? (isProduction ? now.production : now.stock)[move.loss.resource]
      : resourceWorth(outlook, now, cardOf(move.card));
  const loss = count * (each + TRIFLE);
  if (victim === seat) return -loss;
  const threat = pointsOf(state, victim) / Math.max(1, pointsOf(state, seat));
  return loss * (weights.harm * threat + (step.kind === 'remove' && step.steals ? 1 : 0));
}

/** Whoever leads hastens the end, and the others spend the step on Venus. */
function decreeWorth({ state, seat, horizon, isRacing }: Outlook, parameter: Parameter): number {
  if (isRacing) return stepPrice(state, horizon, parameter);
  const own = pointsOf(state, seat);
  const isLeading = state.players.every((_player, other) => pointsOf(state, other) <= own);
  return Number(isLeading !== (parameter === 'venus'));
}

function branchWorth(
  outlook: Outlook,
  { step, source, cause }: Task<Asking>,
  index: number,
): number {
  if (step.kind !== 'either' && step.kind !== 'raiseLowest' && step.kind !== 'liquidate') return 0;
  const { now, player } = outlook;
  const branch = branchesOf(player, step)[index];
  if (cause && branch?.[0]?.kind === 'addToPlayed')
    return resourceWorth(outlook, now, cardOf(cause));
  return effectsWorth(outlook, now, branch, source === undefined ? undefined : cardOf(source));
}

export function answerWorth(outlook: Outlook, task: Task<Asking>, move: OwnMove): number {
  const { state, seat, now, weights } = outlook;
  const { step, source } = task;
  const promise = (id: string): number => promiseOf(outlook, cardOf(id));
  switch (move.kind) {
    case 'pay':
      return paymentWorth(outlook, task, move);
    case 'placeTile': {
      const worth = cellWorth(outlook, cellOf(state.options.map, move.cell), move.tile);
      // The government's ocean collects nothing, so it leaves the best cells free.
      return isGoverning(state) ? -worth : worth;
    }
    case 'claimLand':
      return cellWorth(outlook, cellOf(state.options.map, move.cell), 'CITY');
    case 'play': {
      const worth = cardWorth(outlook, now, cardOf(move.card)) - move.cost * now.stock.money;
      const losesPrelude =
        outlook.player.preludes.length > 0 && move.card in warningsFor(state, task);
      return worth - (losesPrelude ? UNPLAYABLE_PRELUDE_REFUND * now.stock.money : 0);
    }
    case 'pickPrelude':
      return preludeObstacle(state, seat, move.card)
        ? UNPLAYABLE_PRELUDE_REFUND * now.stock.money
        : cardWorth(outlook, now, cardOf(move.card));
    case 'keepSeen':
      return sum(move.cards.map(promise));
    case 'buySeen':
      return weights.faith * promise(move.card) - move.cost * now.stock.money;
    case 'discard':
      return (step.kind === 'swapCard' ? now.card : 0) - promise(move.card);
    case 'copyProduction':
      return effectsWorth(outlook, now, productionBox(cardOf(move.card)), cardOf(move.card));
    case 'repeat':
      return effectsWorth(outlook, now, cardOf(move.card).action, cardOf(move.card));
    case 'add':
      return move.count * resourceWorth(outlook, now, cardOf(move.card));
    case 'payFloater':
      return -resourceWorth(outlook, now, cardOf(move.card));
    case 'exchange':
      if (step.kind !== 'exchange' || source === undefined) return 0;
      return move.count * exchangeMargin(outlook, now, step, cardOf(source));
    case 'branch':
      return branchWorth(outlook, task, move.branch);
    case 'freeAward':
      return awardMargin(outlook, move.award);
    case 'govern':
      return decreeWorth(outlook, move.parameter);
    case 'take':
    case 'reduce':
    case 'reduceCard':
      return attackWorth(outlook, task, move);
    default:
      return 0;
  }
}
