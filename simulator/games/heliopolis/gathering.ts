import {
  FAITH_PER_VISIT,
  FAITH_PRICE,
  THEFT_SIZE,
} from '../../../src/catalogue/heliopolis/figures';
import type { Goods } from '../../../src/catalogue/heliopolis/goods';
import { say } from '../../../src/catalogue/heliopolis/phrases';
import { yieldOf } from '../../../src/catalogue/heliopolis/track';
import { at, range } from '../../../src/catalogue/lists';
import { RESOURCES } from '../../../src/protocol/heliopolis';
import { ifAffordable, PASS } from './offers';
import type { Heliopolis, Offers, Player } from './state';
import { gain, pay } from './supply';
import { noteTurn, proceed } from './turn';

export const productionOffers: Offers = (_state, { caseNumber, stock }) =>
  RESOURCES.map((resourceType) => {
    const nbResource = yieldOf(resourceType, caseNumber, stock.FAITH);
    const phrases = { name: say('offer.produce', { goods: { [resourceType]: nbResource } }) };
    return { class: 'model.actions.cases.ActionMine', phrases, resourceType, nbResource };
  });

export function produce(draft: Heliopolis, player: Player, goods: Goods): undefined {
  gain(draft, player, goods);
  noteTurn(draft, say('produces', { goods }));
  proceed(draft);
}

export const faithPrice = (faith: number): { GOLD: number } => ({ GOLD: faith * FAITH_PRICE });

export const faithOffers: Offers = (_state, player) => [
  ...range(FAITH_PER_VISIT).map((index) => {
    const nbFaith = index + 1;
    const price = faithPrice(nbFaith);
    return ifAffordable(player, price, {
      class: 'model.actions.cases.ActionFaith',
      phrases: { name: say('offer.gain', { goods: { FAITH: nbFaith } }) },
      nbFaith,
      goldCost: price.GOLD,
    });
  }),
  PASS,
];

export function pray(draft: Heliopolis, player: Player, faith: number): undefined {
  const [goods, price] = [{ FAITH: faith }, faithPrice(faith)];
  pay(player, price);
  gain(draft, player, goods);
  noteTurn(draft, say('prays', { goods, price }));
  proceed(draft);
}

export const rubyOffers: Offers = (_state, player) => [
  ifAffordable(
    player,
    { BRONZE: player.stock.RUBY },
    {
      class: 'model.actions.cases.ActionRuby',
      phrases: { name: say('offer.ruby') },
      resourceType: 'BRONZE',
      nbResources: player.stock.RUBY,
    },
  ),
  PASS,
];

export function buyRuby(draft: Heliopolis, player: Player, price: Goods): undefined {
  noteTurn(draft, player.stock.RUBY > 0 ? say('buysRuby', { price }) : say('takesFirstRuby'));
  pay(player, price);
  gain(draft, player, { RUBY: 1 });
  proceed(draft);
}

export const theftOffers: Offers = (state, thief) => [
  ...state.players
    .filter((victim) => victim !== thief)
    .flatMap(({ userId: victim, stock }) =>
      RESOURCES.filter((resource) => stock[resource] > 0).map((resourceType) => {
        const nbResources = Math.min(THEFT_SIZE, stock[resourceType]);
        return {
          class: 'model.actions.actions.ActionTheft',
          phrases: { name: say('offer.steal', { goods: { [resourceType]: nbResources }, victim }) },
          resourceType,
          nbResources,
          victimId: victim,
        };
      }),
    ),
  PASS,
];

export function steal(draft: Heliopolis, thief: Player, goods: Goods, victim: string): undefined {
  const seat = draft.players.findIndex((player) => player.userId === victim);
  pay(at(draft.players, seat), goods);
  gain(draft, thief, goods);
  noteTurn(draft, say('steals', { goods, victim }), { targets: [seat] });
  proceed(draft);
}
