/** An order of the turn menu: its bill, and what it does once paid. */
import { unhandled } from '../../../src/catalogue/moves';
import { cardOf, findCard } from '../../../src/catalogue/terraforming/cards';
import {
  type AwardId,
  COSTLY_PROJECT,
  type ProjectId,
  standardProjectOf,
} from '../../../src/catalogue/terraforming/figures';
import { place, raise } from '../../../src/catalogue/terraforming/notation';
import { say } from '../../../src/catalogue/terraforming/phrases';
import { type Effect, entriesOf } from '../../../src/catalogue/terraforming/vocabulary';
import type { Payment } from '../../../src/protocol/terraforming';
import { note } from '../../engine/journal';
import { without } from './deck';
import { reserveFor } from './mars';
import { priceOf } from './payment';
import { layDown, resolveCard } from './playCard';
import { doNext, inPlay, type Order, playerAt, type Price, type Terraforming } from './state';
import { announce } from './triggers';

/** A card's action, with its opening payment set apart so that it can be cancelled. */
function splitAction(id: string): { price?: Price; effects: Effect[] } {
  const effects = cardOf(id).action ?? [];
  const price = effects[0]?.kind === 'pay' ? priceOf(effects[0]) : undefined;
  return { price, effects: price ? effects.slice(1) : effects };
}

function priceOfOrder(order: Order): Price {
  switch (order.kind) {
    case 'play':
      return { cost: order.cost, card: order.card };
    case 'activate':
      return splitAction(order.card).price ?? { cost: 0 };
    case 'heat':
      return { cost: order.cost, inHeat: true };
    // Nothing stands for plants, so they are taken without a question.
    case 'plant':
      return { cost: 0 };
    case 'project':
    case 'milestone':
    case 'award':
      return { cost: order.cost };
    default:
      return unhandled(order);
  }
}

/** The effects of an order that costs M€ and may then build on land. */
function effectsBought(order: Order): Effect[] | undefined {
  if (order.kind === 'play') return cardOf(order.card).effects;
  return order.kind === 'project' ? standardProjectOf(order.project).effects : undefined;
}

/** Changes nothing but the bill to come. */
export function placeOrder(draft: Terraforming, seat: number, order: Order): void {
  const source = 'card' in order ? order.card : undefined;
  const reserve = reserveFor(draft, seat, effectsBought(order));
  const price = { ...priceOfOrder(order), ...(reserve > 0 && { reserve }) };
  doNext(draft, { seat, source }, [{ kind: 'bill', price, order }]);
}

function playFromHand(
  draft: Terraforming,
  seat: number,
  card: string,
  mix: Payment,
  prelude?: string,
): void {
  const player = playerAt(draft, seat);
  player.hand = without(player.hand, [card]);
  delete player.nextCard;
  const payment = Object.fromEntries(entriesOf(mix).filter(([, count]) => count > 0));
  note(draft, seat, say('plays', { card, payment }), { card });
  layDown(player, cardOf(card));
  resolveCard(draft, seat, cardOf(card), findCard(prelude));
}

function activate(draft: Terraforming, seat: number, card: string): void {
  const played = inPlay(playerAt(draft, seat), card);
  if (played) played.used = true;
  note(draft, seat, say('activates', { card }), { card });
  doNext(draft, { seat, source: card }, splitAction(card).effects);
}

function launch(draft: Terraforming, seat: number, project: ProjectId): void {
  const { effects, cost } = standardProjectOf(project);
  note(draft, seat, say('launches', { project }));
  doNext(draft, { seat }, effects);
  if (cost >= COSTLY_PROJECT) announce(draft, seat, 'costlyProject');
  announce(draft, seat, 'standardProject');
}

export function fundAward(draft: Terraforming, seat: number, award: AwardId): void {
  draft.awards[award] = seat;
  note(draft, seat, say('fundsAward', { award }));
}

export function carryOut(draft: Terraforming, seat: number, order: Order, payment: Payment): void {
  // A card played through a prelude is not one of the turn's actions.
  const prelude = draft.tasks[0]?.step.kind === 'playCard' ? draft.tasks.shift() : undefined;
  if (!prelude) draft.actionsTaken += 1;

  switch (order.kind) {
    case 'play':
      return playFromHand(draft, seat, order.card, payment, prelude?.source);
    case 'activate':
      return activate(draft, seat, order.card);
    case 'heat':
      return doNext(draft, { seat }, [raise('temperature')]);
    case 'plant':
      playerAt(draft, seat).stock.plant -= order.cost;
      return doNext(draft, { seat }, [place('FOREST')]);
    case 'project':
      return launch(draft, seat, order.project);
    case 'milestone':
      draft.milestones[order.milestone] = seat;
      return note(draft, seat, say('claimsMilestone', { milestone: order.milestone }));
    case 'award':
      return fundAward(draft, seat, order.award);
    default:
      return unhandled(order);
  }
}
