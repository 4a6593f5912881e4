import { range } from '../../../src/catalogue/lists';
import type { WondersCard } from '../../../src/catalogue/sevenWonders/card';
import { cardOf } from '../../../src/catalogue/sevenWonders/cards';
import {
  effectsOf,
  leaderPrice,
  nextStageOf,
  type Place,
  placeOf,
} from '../../../src/catalogue/sevenWonders/city';
import type { Effect, Power, Resource } from '../../../src/catalogue/sevenWonders/effects';
import { type Payment, totalOf } from '../../../src/catalogue/sevenWonders/moves';
import { say } from '../../../src/catalogue/sevenWonders/phrases';
import { wireCard } from '../../../src/catalogue/sevenWonders/wire';
import type { Phrase } from '../../../src/protocol/phrase';
import {
  ALREADY_BUILT,
  FACES,
  type FreeReason,
  type SevenWondersAction,
} from '../../../src/protocol/sevenWonders';
import { type Player, playerAt, type SevenWonders, type Task, taskOf } from './state';
import { type Market, marketOf, NO_PAYMENT, paymentsFor, withRebate } from './trade';

type Offer = SevenWondersAction;

const PASS: Offer = { class: 'power.ActionPass', ok: true };

/** A seat, with what is worked out once for its whole hand. */
interface Buyer extends Place<Player> {
  effects: Effect[];
  market: Market;
}

export function buyerAt(state: SevenWonders, seat: number): Buyer {
  const place = placeOf(state.players, seat);
  const effects = effectsOf(place.city);
  // On Node 20, adding fields to a spread is several times slower.
  return Object.assign(place, { effects, market: marketOf(place, effects) });
}

const unique = (ids: string[]): string[] => [...new Set(ids)];
const refused = (reason: Phrase): Offer => ({ ok: false, phrases: { reason } });
const freeBecause = (reasonForFree: FreeReason): Offer => ({ ok: true, reasonForFree });

/** `payments` come cheapest first. */
function paying({ left, right }: Place<Player>, payments: Payment[]): Offer[] {
  const cheaperCoin = totalOf(payments[0] ?? NO_PAYMENT);
  return payments.map((payment) => ({
    ok: true,
    payMoney: {
      nbCoinLeft: payment.left,
      nbCoinRight: payment.right,
      nbCoinBank: payment.bank,
      usernameLeft: left.username,
      usernameRight: right.username,
      cheaper: totalOf(payment) === cheaperCoin,
      cheaperCoin,
    },
  }));
}

function toBank(place: Place<Player>, bank: number): Offer[] {
  return bank <= place.city.coins ? paying(place, [{ ...NO_PAYMENT, bank }]) : [];
}

function gathering(buyer: Buyer, cost: readonly Resource[], kind: string): Offer[] {
  const hasRebate = buyer.effects.some(({ rebate }) => rebate === kind);
  const market = hasRebate ? withRebate(buyer.market) : buyer.market;
  return paying(buyer, paymentsFor(cost, market, buyer.city.coins));
}

function waysToBuild(buyer: Buyer, card: WondersCard): Offer[] {
  const { cards, freeBuildsUsed } = buyer.city;
  const can = (power: Power): boolean => buyer.effects.some((effect) => effect.power === power);
  if (cards.includes(card.id))
    return [{ ...refused(say('reason.duplicate')), reasonNotPossible: ALREADY_BUILT }];
  if (card.freeWith.some((id) => cards.includes(id))) return [freeBecause('FREE_CHAINAGE')];
  if (card.color === 'purple' && can('freeGuilds')) return [freeBecause('FREE_BUILDING')];

  const paid = card.price > 0 ? toBank(buyer, card.price) : gathering(buyer, card.cost, card.color);
  // A once-per-age power is not offered where it would save nothing.
  if (paid[0]?.payMoney?.cheaperCoin === 0) return paid;
  const powers: FreeReason[] = [];
  if (card.color === 'black' && can('freeBlackCard')) powers.push('FREE_CITIES');
  if (can('freeBuild')) powers.push('FREE_BUILDING');
  const ways = [
    ...powers.filter((power) => !freeBuildsUsed.includes(power)).map(freeBecause),
    ...paid,
  ];
  return ways.length > 0 ? ways : [refused(say('reason.building'))];
}

export function waysToBuildStage(buyer: Buyer): Offer[] {
  const stage = nextStageOf(buyer.city);
  if (!stage) return [];
  const ways = gathering(buyer, stage.cost, 'stage');
  return ways.length > 0 ? ways : [refused(say('reason.floor'))];
}

function waysToRecruit(place: Place<Player>, id: string): Offer[] {
  const [way = refused(say('reason.leader'))] = toBank(place, leaderPrice(place, id));
  return [{ class: 'leader.ActionPlayLeader', leader: wireCard(id), ...way }];
}

export function buildOffers(buyer: Buyer, id: string): Offer[] {
  const card = wireCard(id);
  return waysToBuild(buyer, cardOf(id)).map((way) => ({
    class: 'mainturn.ActionBuildCard',
    card,
    ...way,
  }));
}

export function stageOffers(stageWays: Offer[], id: string): Offer[] {
  const card = wireCard(id);
  return stageWays.map((way) => ({
    class: 'mainturn.ActionBuildWonderFloorWithCard',
    card,
    ...way,
  }));
}

export function discardOffer(id: string): Offer {
  return { class: 'mainturn.ActionDiscardCard', card: wireCard(id), ok: true };
}

function turnOffers(buyer: Buyer): Offer[] {
  const stageWays = waysToBuildStage(buyer);
  return unique(buyer.city.hand).flatMap((id) => [
    ...buildOffers(buyer, id),
    ...stageOffers(stageWays, id),
    discardOffer(id),
  ]);
}

function recruitmentOffers(buyer: Buyer): Offer[] {
  const stageWays = waysToBuildStage(buyer);
  return buyer.city.leaderHand.flatMap((id) => {
    const leader = wireCard(id);
    return [
      ...waysToRecruit(buyer, id),
      ...stageWays.map((way) => ({
        class: 'leader.ActionBuildWonderFloorWithLeader',
        leader,
        ...way,
      })),
      { class: 'leader.ActionDiscardLeader', leader, ok: true },
    ];
  });
}

/** Sorted, since the pile's order would tell who discarded what. */
export function buildableDiscards(state: SevenWonders, seat: number): string[] {
  const { cards } = playerAt(state, seat);
  return unique(state.discard)
    .filter((id) => !cards.includes(id))
    .sort();
}

function taskOffers(state: SevenWonders, { kind, seat, amount = 0 }: Task): Offer[] {
  const player = playerAt(state, seat);
  switch (kind) {
    case 'lastCard':
      return turnOffers(buyerAt(state, seat));
    case 'discardBuild':
      return [
        ...buildableDiscards(state, seat).map((id) => ({
          class: 'power.ActionPlayFromDiscard',
          card: wireCard(id),
          ok: true,
        })),
        PASS,
      ];
    case 'recruit':
      return [
        ...player.leaderHand.flatMap((id) => waysToRecruit(placeOf(state.players, seat), id)),
        PASS,
      ];
    case 'bury':
      return player.leaders.map((id) => ({
        class: 'leader.ActionBuryLeader',
        leader: wireCard(id),
        ok: true,
      }));
    case 'loss':
      return range(Math.min(amount, player.coins) + 1)
        .reverse()
        .map((gold) => ({ class: 'cities.ActionRemoveGold', gold, debt: amount - gold, ok: true }));
  }
}

export function offers(state: SevenWonders, seat: number): Offer[] {
  const player = playerAt(state, seat);
  if (state.tasks.length > 0) {
    const task = taskOf(state, seat);
    return task ? taskOffers(state, task) : [];
  }
  if (player.pick || player.chosenFace) return [];
  switch (state.step) {
    case 'faces':
      return FACES.map((face) => ({ class: 'wonder.ActionChooseFace', face, ok: true }));
    case 'draft':
      return player.hand.map((id) => ({
        class: 'leader.ActionChooseLeader',
        leader: wireCard(id),
        ok: true,
      }));
    case 'recruitment':
      return recruitmentOffers(buyerAt(state, seat));
    case 'turn':
      return turnOffers(buyerAt(state, seat));
    case 'over':
      return [];
  }
}
