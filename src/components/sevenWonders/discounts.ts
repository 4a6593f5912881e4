import { cardOf, findCard } from '../../catalogue/sevenWonders/cards';
import {
  leaderPrice,
  nextStageOf,
  originName,
  originsOf,
  type Place,
  placeOf,
} from '../../catalogue/sevenWonders/city';
import { coinsText, SIDE_LABELS } from '../../catalogue/sevenWonders/describe';
import { type Effect, GOODS, type Resource } from '../../catalogue/sevenWonders/effects';
import type { Payment } from '../../catalogue/sevenWonders/moves';
import type { City } from '../../protocol/sevenWonders';
import type { Build, WondersViewProps } from './view';

const SIDES = ['left', 'right'] as const;
const WARES = { raw: 'matières', goods: 'produits' };

/** "Hammourabi : 1 ressource de moins", if the city has such an effect. */
function credit(city: City, matches: (effect: Effect) => boolean, benefit: string): string[] {
  return originsOf(city, matches)
    .slice(0, 1)
    .map((origin) => `${originName(origin)} : ${benefit}`);
}

function onLeader(place: Place, id: string): string[] {
  const saved = cardOf(id).price - leaderPrice(place, id);
  if (saved === 0) return [];
  const less = `${coinsText(saved)} de moins`;
  const isCheap = ({ power }: Effect): boolean => power === 'cheapLeaders';
  return [
    ...credit(place.city, ({ power }) => power === 'freeLeaders', 'vos leaders sont gratuits'),
    ...credit(place.city, isCheap, less),
    ...SIDES.flatMap((side) => credit(place[side], isCheap, `${less}, car c’est votre voisine`)),
  ].slice(0, 1);
}

function onResources(
  city: City,
  cost: readonly Resource[],
  kind: Effect['rebate'],
  paid: Payment,
): string[] {
  const sellers = SIDES.filter((side) => paid[side]);
  const wares = new Set(
    cost.map((unit) => (GOODS.some((good) => good === unit) ? 'goods' : 'raw')),
  );
  return [
    ...credit(city, ({ rebate }) => rebate === kind, '1 ressource de moins'),
    ...(paid.bank
      ? credit(city, ({ power }) => power === 'bankResource', 'la banque vend 1 ressource')
      : []),
    ...sellers.flatMap((side) =>
      [...wares].flatMap((on) =>
        credit(
          city,
          ({ discount }) => discount?.on === on && discount.from.includes(side),
          `${WARES[on]} à 1 pièce à ${SIDE_LABELS[side]}`,
        ),
      ),
    ),
    ...(sellers.length > 0
      ? credit(
          city,
          ({ power }) => power === 'tradeRefund',
          `la banque vous rend ${coinsText(sellers.length)}`,
        )
      : []),
  ];
}

/** Why an offer costs less than is printed: each effect at work, with its source. It takes a board. */
export function discountsOn({ state, userId }: WondersViewProps, build: Build): string[] {
  const cities = state.board?.cities ?? [];
  const seat = cities.findIndex((city) => city.userId === userId);
  const card = findCard(build.card.idname);
  const isBought = state.state === 'MAIN_TURN' || state.state === 'PLAY_LEADER';
  if (seat < 0 || !card || !isBought) return [];
  if (build.free || build.isDuplicate) return [];
  const place = placeOf(cities, seat);
  if (build.kind === 'stage')
    return onResources(place.city, nextStageOf(place.city)?.cost ?? [], 'stage', build.payment);
  if (card.color === 'leader') return onLeader(place, card.id);
  return card.cost.length > 0 ? onResources(place.city, card.cost, card.color, build.payment) : [];
}
