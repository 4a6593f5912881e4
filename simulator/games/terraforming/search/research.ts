/** The choices that everyone makes at once: corporation, preludes, draft and purchases. */
import { at, maxBy, range, sum } from '../../../../src/catalogue/lists';
import { cardOf } from '../../../../src/catalogue/terraforming/cards';
import { PRELUDES_KEPT } from '../../../../src/catalogue/terraforming/figures';
import type { OwnOffer } from '../../../../src/catalogue/terraforming/ownMoves';
import { needOf } from '../../../../src/catalogue/terraforming/traits';
import { entriesOf } from '../../../../src/catalogue/terraforming/vocabulary';
import type { PreludeLimit } from '../../../../src/protocol/terraforming';
import { clone } from '../../../engine/draft';
import { without } from '../deck';
import { preludeLimits } from '../forecast';
import { cardPriceOf } from '../payment';
import { layDown } from '../playCard';
import { mostCards } from '../research';
import type { Player } from '../state';
import { combinations } from '../steps/hand';
import { cardWorth, HAND_SHARE, promiseOf } from './cards';
import type { Choice } from './choice';
import { Outlook } from './Outlook';

/** How many cards more or fewer than the best guess a purchase may try. */
const PURCHASE_LEEWAY = 1;
/** Between two cards that are not worth buying, the dearer is likelier to suit a rival. */
const DENIAL = 0.001;

interface Purchase {
  id: string;
  /** What buying it gains, after those before it. */
  gain: number;
}

function withPlayer({ state, seat, weights }: Outlook, player: Player): Outlook {
  return new Outlook({ ...state, players: state.players.with(seat, player) }, seat, weights);
}

/** The seat as it will stand once these cards are down, as far as their plain effects tell. */
function founded(outlook: Outlook, corporation: string, preludes: string[]): Outlook {
  const player = clone(outlook.player);
  player.stock.money = cardOf(corporation).cost;
  for (const card of [corporation, ...preludes].map(cardOf)) {
    layDown(player, card);
    for (const effect of card.effects ?? []) {
      if (effect.kind === 'pay') player.stock[effect.resource] -= effect.count;
      if (effect.kind !== 'gain' && effect.kind !== 'production') continue;
      const [goods, amounts] =
        effect.kind === 'gain' ? [player.stock, effect.goods] : [player.production, effect.change];
      for (const [resource, amount] of entriesOf(amounts))
        if (typeof amount === 'number') goods[resource] += amount;
    }
  }
  return withPlayer(outlook, player);
}

/** The cards on offer, best first. Each one bought makes the M€ for the next scarcer. */
function purchasesOf(outlook: Outlook, cards: string[]): Purchase[] {
  const { state, player, weights, now, horizon } = outlook;
  const faith = state.stage === 'opening' ? weights.openingFaith : weights.faith;
  const price = cardPriceOf(player);
  const income = player.rating + player.production.money;
  const means = Math.max(10, (player.stock.money + Math.min(2, horizon) * income) / 2);
  let backlog = sum(
    player.hand.map(cardOf).map((card) => (promiseOf(outlook, card) > 0 ? card.cost : 0)),
  );
  return cards
    .map((id) => ({ id, promise: promiseOf(outlook, cardOf(id)) }))
    .sort((a, b) => b.promise - a.promise)
    .map(({ id, promise }) => {
      const dearness = 1 + (weights.backlog * backlog) / means;
      const left = promise > 0 ? promiseOf(outlook, cardOf(id), dearness) : 0;
      const gain = faith * left - price * now.stock.money * dearness;
      if (gain > 0) backlog += price + cardOf(id).cost;
      return { id, gain };
    })
    .sort((a, b) => b.gain - a.gain);
}

/** The best preludes to go with a corporation, and what the whole opening is then worth. */
function openingWith(outlook: Outlook, corporation: string): { preludes: string[]; worth: number } {
  const { player, now } = outlook;
  const leading = founded(outlook, corporation, []);
  const worths = new Map(
    player.preludes.map((id) => [id, cardWorth(leading, leading.now, cardOf(id))]),
  );
  const pairs = combinations(player.preludes, Math.min(PRELUDES_KEPT, player.preludes.length));
  const card = cardOf(corporation);
  const own = card.cost * now.stock.money + cardWorth(outlook, now, card);
  const openings = pairs.map((preludes) => {
    const started = founded(outlook, corporation, preludes);
    const hand = card.always?.freeHand
      ? player.drafted.map((id) => HAND_SHARE * promiseOf(started, cardOf(id)))
      : purchasesOf(started, player.drafted).map(({ gain }) => Math.max(0, gain));
    return { preludes, worth: own + sum(preludes.map((id) => worths.get(id) ?? 0)) + sum(hand) };
  });
  return maxBy(openings, ({ worth }) => worth) ?? { preludes: [], worth: own };
}

function keepsPrelude(cards: string[], { maxCards, maxCardsWith }: PreludeLimit): boolean {
  if (!maxCardsWith) return cards.length <= (maxCards ?? Infinity);
  return cards.some((id) => cards.length <= (maxCardsWith[id] ?? 0));
}

/** The cards that pay, less any that would cost a prelude, and with one for a prelude that plays it. */
function openingHand(outlook: Outlook): string[] {
  const { state, seat, player } = outlook;
  const started = founded(outlook, at(player.corporations, 0), player.preludes);
  const purchases = purchasesOf(started, player.drafted);
  const ids = purchases.map(({ id }) => id);
  const wanted = ids.slice(
    0,
    Math.min(mostCards(player), purchases.filter(({ gain }) => gain > 0).length),
  );
  if (!player.preludes.some((id) => needOf(cardOf(id)))) return wanted;
  const limits = preludeLimits(state, seat);
  const hands = range(wanted.length + 1).flatMap((dropped) => {
    const kept = wanted.slice(0, wanted.length - dropped);
    return [kept, ...without(ids, kept).map((id) => [...kept, id])];
  });
  const isSafe = (hand: string[]): boolean =>
    hand.length <= mostCards(player) && limits.every((limit) => keepsPrelude(hand, limit));
  return hands.find(isSafe) ?? wanted;
}

function purchaseChoices(outlook: Outlook, { action, most }: OwnOffer<'buyCards'>): Choice[] {
  const buying = (keptCardIds: string[], rank: number): Choice => ({
    action: { ...action, keptCardIds, maxCards: 0 },
    rank,
  });
  if (outlook.state.stage === 'opening') return [buying(openingHand(outlook), 0)];
  const purchases = purchasesOf(outlook, outlook.player.drafted).slice(0, most);
  const best = purchases.filter(({ gain }) => gain > 0).length;
  return range(purchases.length + 1)
    .filter((count) => Math.abs(count - best) <= PURCHASE_LEEWAY)
    .map((count) => purchases.slice(0, count))
    .map((bought) =>
      buying(
        bought.map(({ id }) => id),
        sum(bought.map(({ gain }) => gain)),
      ),
    );
}

export function researchChoices(outlook: Outlook, offer: OwnOffer): Choice[] {
  const { action } = offer;
  switch (offer.kind) {
    case 'pickCorporation':
      return [{ action, rank: openingWith(outlook, offer.card).worth }];
    case 'keepPreludes': {
      const { preludes } = openingWith(outlook, at(outlook.player.corporations, 0));
      return [{ action: { ...action, preludes }, rank: 0 }];
    }
    case 'draft': {
      const card = cardOf(offer.card);
      return [{ action, rank: promiseOf(outlook, card) + DENIAL * card.cost }];
    }
    case 'buyCards':
      return purchaseChoices(outlook, offer);
    default:
      return [];
  }
}
