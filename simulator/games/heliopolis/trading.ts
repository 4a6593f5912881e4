import { enumerate } from '../../../src/catalogue/french';
import { cardName } from '../../../src/catalogue/heliopolis/cards';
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
import { describeGoods, type Goods } from '../../../src/catalogue/heliopolis/goods';
import { at, range, sum } from '../../../src/catalogue/lists';
import type { Material } from '../../../src/protocol/heliopolis';
import { refuse } from '../../../src/protocol/outcome';
import { say } from '../../engine/journal';
import { distinct, forbidden, ifAffordable, PASS } from './offers';
import type { Heliopolis, Phase, Player } from './state';
import { gain, pay, takeFrom } from './supply';
import { proceed, tell } from './turn';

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

function sell(draft: Heliopolis, player: Player, goods: Goods): void {
  const points = (sum(Object.values(goods)) / LOT_SIZE) * LOT_POINTS;
  pay(player, goods);
  gain(draft, player, { POINTS: points });
  tell(draft, say`vend ${describeGoods(goods)} pour ${`${points} points`}`);
  proceed(draft);
}

const judgePurchase: Phase['judge'] = ({ river }, player, { cardsIndex, maxCards = Infinity }) => {
  if (!cardsIndex) return undefined;
  const isInRiver = cardsIndex.every((index) => index in river);
  if (cardsIndex.length === 0 || !isInRiver || distinct(cardsIndex).length < cardsIndex.length) {
    return refuse('InvalidCards', 'Choisissez des cartes de la rivière, chacune une fois.');
  }
  if (cardsIndex.length > maxCards) {
    return refuse(
      'TooManyCards',
      `Au-delà de ${maxCards} cartes, payez d’abord ${describeGoods(UNLIMITED_COST)}.`,
    );
  }
  const isAffordable = riverPrice(cardsIndex) <= player.stock.GOLD;
  return isAffordable ? undefined : refuse('TooExpensive', 'Vous n’avez pas assez d’or.');
};

function buy(draft: Heliopolis, player: Player, cardsIndex: number[]): void {
  const price = riverPrice(cardsIndex);
  const bought = cardsIndex.map((index) => at(draft.river, index));
  draft.river = draft.river.filter((_card, index) => !cardsIndex.includes(index));
  pay(player, { GOLD: price });
  player.hand.push(...bought);
  tell(draft, say`achète ${enumerate(bought.map(cardName))} pour ${`${price} or`}`, {
    card: bought.at(-1),
  });
  proceed(draft);
}

export const marketPhase: Phase = {
  offers(state, player) {
    const { drawsUnlimited, basket } = state.turn;
    const purchase = {
      class: 'model.actions.cases.ActionMarketBuy',
      money: player.stock.GOLD,
      cardsIndex: [],
      ...(basket && { basket }),
      ...(!drawsUnlimited && { maxCards: MARKET_CARDS }),
      ...(state.river.length === 0 && forbidden('La rivière est vide')),
    };
    const unlimited = {
      class: 'model.actions.cases.ActionUnlimitedDraw',
      name: 'Piocher sans limite',
      resourceType: 'PAPYRUS',
      nbResources: UNLIMITED_PAPYRUS,
      ...ifAffordable(player, UNLIMITED_COST),
    };
    const sales = lots(player, SOLD_AT_MARKET, LOT_SIZE).map((resourcesToSell) => ({
      class: 'model.actions.cases.ActionMarketSell',
      resourcesToSell,
    }));
    return [purchase, ...(drawsUnlimited ? [] : [unlimited]), ...sales, PASS];
  },

  judge: judgePurchase,

  play(draft, player, action) {
    if (action.cardsIndex) return buy(draft, player, action.cardsIndex);
    if (action.resourcesToSell) return sell(draft, player, action.resourcesToSell);
    pay(player, UNLIMITED_COST);
    draft.turn.drawsUnlimited = true;
    const basket = range(draft.river.length).filter((index) => action.basket?.includes(index));
    if (basket.length > 0) draft.turn.basket = basket;
    tell(draft, say`paie ${describeGoods(UNLIMITED_COST)} pour piocher sans limite`);
  },
};

export const pickPhase: Phase = {
  offers: ({ river }) =>
    river.length === 0
      ? [PASS]
      : distinct(river).map((cardId) => ({
          class: 'model.actions.actions.ActionPickFromRiver',
          cardId,
        })),

  play(draft, player, { cardId }) {
    const id = takeFrom(draft.river, cardId);
    player.hand.push(id);
    tell(draft, say`prend ${cardName(id)} dans la rivière`, { card: id });
    proceed(draft);
  },
};

export const startPhase: Phase = {
  offers: (_state, { stock }) => [
    {
      class: 'model.actions.cases.ActionStartGold',
      name: `Gagner ${START_GOLD} or`,
      resourceType: 'GOLD',
      nbResource: START_GOLD,
    },
    {
      class: 'model.actions.cases.ActionStartSell',
      resourcesToSell: {},
      ...(sum(SOLD_AT_START.map((material) => stock[material])) < LOT_SIZE &&
        forbidden(`Il faut ${LOT_SIZE} ressources pour un lot`)),
    },
  ],

  judge(_state, player, { resourcesToSell }) {
    if (!resourcesToSell) return undefined;
    const total = sum(SOLD_AT_START.map((material) => resourcesToSell[material] ?? 0));
    if (total !== sum(Object.values(resourcesToSell))) {
      return refuse('NotSoldHere', 'Le Départ n’achète que du bois, du papyrus et du bronze.');
    }
    if (total === 0 || total % LOT_SIZE !== 0) {
      return refuse('NotALot', `Vendez par lots de ${LOT_SIZE} ressources.`);
    }
    const { reason } = ifAffordable(player, resourcesToSell);
    return reason ? refuse('NotOwned', `${reason}.`) : undefined;
  },

  play(draft, player, { resourcesToSell }) {
    if (resourcesToSell) return sell(draft, player, resourcesToSell);
    gain(draft, player, { GOLD: START_GOLD });
    tell(draft, say`gagne ${`${START_GOLD} or`}`);
    proceed(draft);
  },
};
