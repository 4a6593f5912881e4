import { at } from '../../src/catalogue/lists';
import { refuseAtTable } from '../../src/catalogue/table/phrases';
import type { Action } from '../../src/protocol/action';
import type { Refusal } from '../../src/protocol/outcome';
import type { OrderRequest, StandingOrder } from '../../src/protocol/standingOrder';
import { type Match, type Move, nextMatch, playMove } from './match';
import type { Rules } from './rules';
import type { PlacedOrder } from './standingOrders';
import type { GameCore } from './state';

/** What is stored as the action of a move that only places or withdraws an order. */
export const ORDER: Action = { class: 'table.Order' };

export const NO_ORDER = refuseAtTable('NoOrder', 'refused.noOrder');
const BAD_AMOUNT = refuseAtTable('InvalidAmount', 'refused.orderAmount');

/** What a seat is told of the order that it has placed, or may place. */
export function orderOf(rules: Rules, match: Match, seat: number): StandingOrder | undefined {
  const terms = rules.order?.terms(match.game, seat);
  if (!terms) return undefined;
  const placed = match.orders?.find((order) => order.seat === seat);
  if (placed) return { ...terms, isPlaced: true, amount: placed.amount };
  return (terms.least ?? 0) <= (terms.most ?? 0) ? terms : undefined;
}

function othersOf({ orders = [] }: Match, seat: number): PlacedOrder[] {
  return orders.filter((order) => order.seat !== seat);
}

function leaving<S extends GameCore>(
  match: Match<S>,
  seat: number,
  orders: PlacedOrder[],
): Move<S> {
  const next = nextMatch(match, match.turns, { ...match, orders });
  return { seat, action: ORDER, match: next, kind: 'order' };
}

export function withdrawOrder<S extends GameCore>(match: Match<S>, seat: number): Move<S> {
  return leaving(match, seat, othersOf(match, seat));
}

function fits(amount: number | undefined, { least, most }: StandingOrder): boolean {
  if (least === undefined || most === undefined) return amount === undefined;
  return amount !== undefined && amount >= least && amount <= most;
}

/** Places, changes or withdraws a seat's order. One that is due at once is an ordinary move. */
export function playOrder<S extends GameCore>(
  rules: Rules<S>,
  match: Match<S>,
  seat: number,
  { orderId, amount, withdraw }: OrderRequest,
  now = 0,
): Move<S> | Refusal {
  const terms = orderOf(rules, match, seat);
  if (terms?.orderId !== orderId) return NO_ORDER;
  if (withdraw) return withdrawOrder(match, seat);
  if (!fits(amount, terms)) return BAD_AMOUNT;
  const orders = [...othersOf(match, seat), { seat, orderId, amount }];
  const due = rules.order?.choose(at(match.turns, seat).offers, amount);
  return due ? playMove(rules, { ...match, orders }, seat, due, now) : leaving(match, seat, orders);
}
