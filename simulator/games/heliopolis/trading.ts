import {
  LOT_POINTS,
  LOT_SIZE,
  MARKET_CARDS,
  riverPrice,
  SOLD_AT_MARKET,
  SOLD_AT_START,
  START_GOLD,
  UNLIMITED_PAPYRUS,
} from '../../../src/catalogue/heliopolis/figures';
import { type Goods, listGoods } from '../../../src/catalogue/heliopolis/goods';
import { say } from '../../../src/catalogue/heliopolis/phrases';
import { at, range, sum } from '../../../src/catalogue/lists';
import type { Id } from '../../../src/protocol/action';
import type { HeliopolisAction, Material } from '../../../src/protocol/heliopolis';
import { type Objection, objection } from '../../engine/objection';
import { distinct, forbidden, ifAffordable, PASS, shortfall } from './offers';
import type { Heliopolis, Offers, Player } from './state';
import { gain, pay, takeFrom } from './supply';
import { noteTurn, proceed } from './turn';

const UNLIMITED_COST = { PAPYRUS: UNLIMITED_PAPYRUS };

/** Every way to make up `size` from the player's stock of these materials. */
function lots(
  player: Player,
  [material, ...others]: readonly Material[],
  size: number,
): Record<string, number>[] {
  if (!material) return size === 0 ? [{}] : [];
  return range(Math.min(size, player.stock[material]) + 1).flatMap((count) =>
    lots(player, others, size - count).map((rest) => ({ [material]: count, ...rest })),
  );
}

export const marketPurchases: Offers = ({ turn: { drawsUnlimited, basket }, river }, player) => {
  const purchase = {
    class: 'model.actions.cases.ActionMarketBuy',
    money: player.stock.GOLD,
    cardsIndex: [],
    ...(basket && { basket }),
    ...(!drawsUnlimited && { maxCards: MARKET_CARDS }),
  };
  const unlimited = ifAffordable(player, UNLIMITED_COST, {
    class: 'model.actions.cases.ActionUnlimitedDraw',
    phrases: { name: say('offer.liftLimit') },
    resourceType: 'PAPYRUS',
    nbResources: UNLIMITED_PAPYRUS,
  });
  return [
    river.length > 0 ? purchase : forbidden(purchase, say('reason.emptyRiver')),
    ...(drawsUnlimited ? [] : [unlimited]),
  ];
};

export function saleOf(resourcesToSell: Record<string, number>): HeliopolisAction {
  return { class: 'model.actions.cases.ActionMarketSell', resourcesToSell };
}

export const marketOffers: Offers = (state, player) => [
  ...marketPurchases(state, player),
  ...lots(player, SOLD_AT_MARKET, LOT_SIZE).map(saleOf),
  PASS,
];

export function sell(draft: Heliopolis, player: Player, sale: Goods): undefined {
  // A sale may list anything at zero, and the journal is no place for it.
  const goods: Goods = Object.fromEntries(listGoods(sale));
  const points = (sum(Object.values(goods)) / LOT_SIZE) * LOT_POINTS;
  pay(player, goods);
  gain(draft, player, { POINTS: points });
  noteTurn(draft, say('sells', { goods, points }));
  proceed(draft);
}

export function buyCards(
  draft: Heliopolis,
  player: Player,
  positions: number[],
  limit: number,
): Objection | undefined {
  const isInRiver = positions.every((index) => index in draft.river);
  if (positions.length === 0 || !isInRiver || distinct(positions).length < positions.length)
    return objection('InvalidCards', say('refusal.invalidCards'));
  if (positions.length > limit)
    return objection('TooManyCards', say('refusal.tooManyCards', { limit, price: UNLIMITED_COST }));
  const gold = riverPrice(positions);
  if (gold > player.stock.GOLD) return objection('TooExpensive', say('refusal.tooExpensive'));

  const cards = positions.map((index) => at(draft.river, index));
  draft.river = draft.river.filter((_card, index) => !positions.includes(index));
  pay(player, { GOLD: gold });
  player.hand.push(...cards);
  noteTurn(draft, say('buysCards', { cards, gold }), { card: cards.at(-1) });
  proceed(draft);
  return undefined;
}

export function liftLimit(draft: Heliopolis, player: Player, selected: number[]): undefined {
  pay(player, UNLIMITED_COST);
  draft.turn.drawsUnlimited = true;
  const basket = range(draft.river.length).filter((index) => selected.includes(index));
  if (basket.length > 0) draft.turn.basket = basket;
  noteTurn(draft, say('liftsLimit', { price: UNLIMITED_COST }));
}

export const pickOffers: Offers = ({ river }) =>
  river.length === 0
    ? [PASS]
    : distinct(river).map((cardId) => ({
        class: 'model.actions.actions.ActionPickFromRiver',
        cardId,
      }));

export function pick(draft: Heliopolis, player: Player, id: Id): undefined {
  const card = takeFrom(draft.river, id);
  player.hand.push(card);
  noteTurn(draft, say('picks', { card }), { card });
  proceed(draft);
}

const sellableAtStart = (goods: Goods): number =>
  sum(SOLD_AT_START.map((material) => goods[material] ?? 0));

export const startOffers: Offers = (_state, { stock }) => {
  const sale = { class: 'model.actions.cases.ActionStartSell', resourcesToSell: {} };
  return [
    {
      class: 'model.actions.cases.ActionStartGold',
      phrases: { name: say('offer.gain', { goods: { GOLD: START_GOLD } }) },
      resourceType: 'GOLD',
      nbResource: START_GOLD,
    },
    sellableAtStart(stock) < LOT_SIZE
      ? forbidden(sale, say('reason.noLot', { size: LOT_SIZE }))
      : sale,
  ];
};

export function sellAtStart(draft: Heliopolis, player: Player, sale: Goods): Objection | undefined {
  const total = sellableAtStart(sale);
  if (total !== sum(Object.values(sale)))
    return objection('NotSoldHere', say('refusal.notSoldHere'));
  if (total === 0 || total % LOT_SIZE !== 0)
    return objection('NotALot', say('refusal.notALot', { size: LOT_SIZE }));
  const goods = shortfall(player, sale);
  return goods
    ? objection('NotOwned', say('refusal.notOwned', { goods }))
    : sell(draft, player, sale);
}

export function takeGold(draft: Heliopolis, player: Player, goods: Goods): undefined {
  gain(draft, player, goods);
  noteTurn(draft, say('gains', { goods }));
  proceed(draft);
}
