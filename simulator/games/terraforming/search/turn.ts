/** The turn menu: every move that pays, the best return on its M€ first. */
import { cardOf } from '../../../../src/catalogue/terraforming/cards';
import {
  type AwardId,
  COSTLY_PROJECT,
  standardProjectOf,
} from '../../../../src/catalogue/terraforming/figures';
import { place, raise } from '../../../../src/catalogue/terraforming/notation';
import type { OwnMove, OwnOffer } from '../../../../src/catalogue/terraforming/ownMoves';
import type { Effect } from '../../../../src/catalogue/terraforming/vocabulary';
import { without } from '../deck';
import { appraise, obstacleTo } from '../obstacles';
import { costOf, fundsFor } from '../payment';
import { meets } from '../requirements';
import { cardWorth, lateProfit, metalShare, promiseOf } from './cards';
import type { Choice } from './choice';
import { effectsWorth, reactionsWorth } from './effects';
import { awardHopes } from './goals';
import type { Outlook } from './Outlook';
import { readingOf } from './reading';

const MILESTONE_RANK = 100;
const LAST_SALE_RANK = 50;
/** Just ahead of passing, which is at 0. */
const IDLE_RANK = 0.001;
/** A move that returns less than passing by this much is not worth a rollout. */
const HOPELESS_RANK = -0.35;
/** With more M€ than this, a seat does not think of passing up a move that pays. So games end. */
const HOARD = 35;
const FULL_HAND = 6;
const GREENERY = [place('FOREST')];
const WARMING = [raise('temperature')];

function returnOn({ weights, now }: Outlook, profit: number, outlay: number, haste = 0): number {
  const rate = profit / ((outlay + weights.smallOutlay) * now.stock.money);
  return profit > 0 ? rate * (1 + haste) : rate;
}

/** What funding an award is expected to gain on the rivals, in points. */
export function awardMargin({ state, seat, horizon, weights }: Outlook, award: AwardId): number {
  const hopes = awardHopes(state, award, horizon, weights);
  const [own = 0] = hopes.splice(seat, 1);
  return own - weights.awardRival * Math.max(0, ...hopes);
}

function playRank(outlook: Outlook, { card: id, cost }: OwnMove<'play'>): number {
  const { now, weights, horizon } = outlook;
  const card = cardOf(id);
  const metal = metalShare(outlook, now, card, cost);
  const cash = cost - metal.paid;
  const profit =
    cardWorth(outlook, now, card) -
    metal.worth * Math.min(1, horizon) -
    cash * outlook.keptMoney -
    weights.holdBack * lateProfit(outlook, card);
  const haste =
    (card.always?.discount || card.triggers ? weights.engineFirst : 0) +
    (readingOf(card).touchesMars ? weights.marsFirst : 0);
  return returnOn(outlook, profit, cash + metal.paid / 3, haste);
}

function actionRank(outlook: Outlook, id: string): number {
  const { state, seat, now } = outlook;
  const card = cardOf(id);
  const [first] = card.action ?? [];
  const worthOf = (effects?: Effect[]): number => effectsWorth(outlook, now, effects, card);
  const profit =
    first?.kind === 'either'
      ? Math.max(
          ...first.branches
            .filter((branch) => !obstacleTo(state, { seat, source: id }, branch, true))
            .map(worthOf),
        )
      : worthOf(card.action);
  // An action that is repeated is chosen among those already used.
  if (first?.kind === 'repeatAction') return 2 * IDLE_RANK;
  if (profit <= 0) return -Infinity;
  return returnOn(
    outlook,
    profit,
    first?.kind === 'pay' && first.resource === 'money' ? first.count : 0,
  );
}

function projectRank(outlook: Outlook, { project, cost }: OwnMove<'project'>): number {
  const { now, weights } = outlook;
  const worth =
    effectsWorth(outlook, now, standardProjectOf(project).effects) +
    reactionsWorth(outlook, now, 'standardProject') +
    (cost >= COSTLY_PROJECT ? reactionsWorth(outlook, now, 'costlyProject') : 0);
  if (worth <= 0) return -Infinity;
  const fullness = Math.min(1, outlook.player.hand.length / FULL_HAND);
  const thrift = weights.projectThrift + weights.projectThriftPerHand * fullness;
  return returnOn(outlook, worth - cost * outlook.keptMoney * thrift, cost);
}

function rankOf(outlook: Outlook, move: OwnMove): number {
  const { now, weights, horizon } = outlook;
  switch (move.kind) {
    case 'milestone':
      return MILESTONE_RANK;
    case 'play':
      return playRank(outlook, move);
    case 'activate':
      return actionRank(outlook, move.card);
    case 'plant':
      // Once oxygen is complete, a city that comes first may add to it.
      if (now.steps.oxygen === 0) return 3 * IDLE_RANK;
      return returnOn(outlook, effectsWorth(outlook, now, GREENERY), move.cost, weights.marsFirst);
    case 'heat':
      return returnOn(outlook, effectsWorth(outlook, now, WARMING), move.cost, weights.marsFirst);
    case 'project':
      return projectRank(outlook, move);
    case 'award': {
      const margin = awardMargin(outlook, move.award) - weights.awardPatience * horizon;
      if (margin <= 0) return -Infinity;
      return returnOn(outlook, margin - move.cost * outlook.keptMoney, move.cost);
    }
    default:
      return 0;
  }
}

/** Cards that can never be played go at any time, and in the last generation those that will not be. */
function saleOf(outlook: Outlook, { action }: OwnOffer<'sell'>, isIdle: boolean): Choice[] {
  const { state, seat, player, horizon, now } = outlook;
  const isLast = horizon === 0;
  if (!isLast && !isIdle) return [];
  const useless = player.hand.filter((id) => {
    const card = cardOf(id);
    const max = card.requires?.max;
    if (isLast) return cardWorth(outlook, now, card) <= 0 || (isIdle && !promiseOf(outlook, card));
    return max !== undefined && !meets(state, seat, { max }, {});
  });
  const soldCardIds = isLast && isIdle && useless.length === 0 ? [...player.hand] : useless;
  if (soldCardIds.length === 0) return [];
  return [{ action: { ...action, soldCardIds }, rank: isIdle ? IDLE_RANK : LAST_SALE_RANK }];
}

/** In the last generation, the sales that would just pay for a better card, each ranked as that card. */
function fundraisers(outlook: Outlook, { action }: OwnOffer<'sell'>): Choice[] {
  const { state, seat, player, horizon } = outlook;
  if (horizon > 0) return [];
  return player.hand.flatMap((id) => {
    const cost = costOf(player, cardOf(id));
    const missing = cost - fundsFor(player, { cost, card: id });
    if (missing <= 0 || missing >= player.hand.length) return [];
    if (appraise(state, seat, cardOf(id), { discount: missing }).reason) return [];
    const soldCardIds = without(player.hand, [id])
      .sort((a, b) => promiseOf(outlook, cardOf(a)) - promiseOf(outlook, cardOf(b)))
      .slice(0, missing);
    const rank = playRank(outlook, { kind: 'play', card: id, cost });
    return rank > 0 ? [{ action: { ...action, soldCardIds }, rank }] : [];
  });
}

/** Whether passing is worth a rollout, though some move pays. It never is with something free left to do. */
function maySave({ horizon, player }: Outlook, offers: OwnOffer[], choices: Choice[]): boolean {
  return (
    horizon > 0 &&
    player.stock.money <= HOARD &&
    offers.every(({ kind }) => kind !== 'plant' && kind !== 'heat' && kind !== 'milestone') &&
    choices.every(({ action, rank }) => rank <= 0 || action.cost !== undefined)
  );
}

export function turnChoices(outlook: Outlook, offers: OwnOffer[]): Choice[] {
  const choices: Choice[] = [];
  let best = 0;
  for (const offer of offers) {
    if (offer.kind === 'sell' || offer.kind === 'pass') continue;
    const rank = rankOf(outlook, offer);
    if (rank > HOPELESS_RANK) choices.push({ action: offer.action, rank });
    best = Math.max(best, rank);
  }
  for (const offer of offers)
    if (offer.kind === 'sell')
      choices.push(...saleOf(outlook, offer, best === 0), ...fundraisers(outlook, offer));
  const pass = offers.find(({ kind }) => kind === 'pass');
  if (pass && (maySave(outlook, offers, choices) || choices.every(({ rank }) => rank <= 0)))
    choices.unshift({ action: pass.action, rank: 0 });
  return choices;
}
