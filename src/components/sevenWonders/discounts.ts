import { cardOf, findCard } from '../../catalogue/sevenWonders/cards';
import {
  leaderPrice,
  nextStageOf,
  originsOf,
  type Place,
  placeOf,
} from '../../catalogue/sevenWonders/city';
import {
  type Effect,
  GOODS,
  type Power,
  type Resource,
} from '../../catalogue/sevenWonders/effects';
import type { Payment } from '../../catalogue/sevenWonders/moves';
import { coinsText, originName } from '../../catalogue/sevenWonders/words';
import type { City } from '../../protocol/sevenWonders';
import type { Text } from './text';
import type { Build, WondersViewProps } from './view';

const SIDES = ['left', 'right'] as const;

/** "Hammourabi : 1 ressource de moins", if the city has such an effect. */
function credit(
  t: Text,
  city: City,
  matches: (effect: Effect) => boolean,
  benefit: (origin: string) => string,
): string[] {
  const [origin] = originsOf(city, matches);
  return origin ? [benefit(originName(t, origin))] : [];
}

const grants =
  (wanted: Power) =>
  ({ power }: Effect): boolean =>
    power === wanted;

function onLeader(t: Text, place: Place, id: string): string[] {
  const saved = cardOf(id).price - leaderPrice(place, id);
  if (saved === 0) return [];
  const coins = coinsText(t, saved);
  const isCheap = grants('cheapLeaders');
  return [
    ...credit(t, place.city, grants('freeLeaders'), (origin) =>
      t('discount.freeLeaders', { origin }),
    ),
    ...credit(t, place.city, isCheap, (origin) => t('discount.leader', { origin, coins })),
    ...SIDES.flatMap((side) =>
      credit(t, place[side], isCheap, (origin) => t('discount.leaderNextDoor', { origin, coins })),
    ),
  ].slice(0, 1);
}

function onResources(
  t: Text,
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
    ...credit(
      t,
      city,
      ({ rebate }) => rebate === kind,
      (origin) => t('discount.rebate', { origin }),
    ),
    ...(paid.bank
      ? credit(t, city, grants('bankResource'), (origin) => t('discount.bank', { origin }))
      : []),
    ...sellers.flatMap((side) =>
      [...wares].flatMap((on) =>
        credit(
          t,
          city,
          ({ discount }) => discount?.on === on && discount.from.includes(side),
          (origin) => t('discount.trade', { origin, on, side: t(`side.${side}`) }),
        ),
      ),
    ),
    ...(sellers.length > 0
      ? credit(t, city, grants('tradeRefund'), (origin) =>
          t('discount.refund', { origin, coins: coinsText(t, sellers.length) }),
        )
      : []),
  ];
}

/** Why an offer costs less than is printed: each effect at work, with its source. It takes a board. */
export function discountsOn(t: Text, { state, userId }: WondersViewProps, build: Build): string[] {
  const cities = state.board?.cities ?? [];
  const seat = cities.findIndex((city) => city.userId === userId);
  const card = findCard(build.card.idname);
  const isBought = state.state === 'MAIN_TURN' || state.state === 'PLAY_LEADER';
  if (seat < 0 || !card || !isBought) return [];
  if (build.free || build.isDuplicate) return [];
  const place = placeOf(cities, seat);
  if (build.kind === 'stage')
    return onResources(t, place.city, nextStageOf(place.city)?.cost ?? [], 'stage', build.payment);
  if (card.color === 'leader') return onLeader(t, place, card.id);
  return card.cost.length > 0
    ? onResources(t, place.city, card.cost, card.color, build.payment)
    : [];
}
