/** The shorthand in which cards are written. Every call returns plain data. */
import type {
  Abilities,
  Amount,
  Amounts,
  Card,
  CardKind,
  CardResource,
  Count,
  Counted,
  Effect,
  EffectOf,
  Metal,
  Resource,
  Site,
  SpecialEffect,
  Tag,
  TileType,
  Track,
  Trigger,
} from './vocabulary';

const cardOf =
  (kind: CardKind) =>
  (id: string, cost: number, tags: Tag[], abilities: Abilities = {}): Card => ({
    id,
    kind,
    cost,
    tags: kind === 'event' ? [...tags, 'event'] : tags,
    ...abilities,
  });

export const green = cardOf('green');
export const blue = cardOf('blue');
export const event = cardOf('event');
export const corporation = cardOf('corporation');
export const prelude = (id: string, tags: Tag[], ...effects: Effect[]): Card =>
  cardOf('prelude')(id, 0, tags, { effects });

export const per = (what: Counted, every = 1, each = 1): Count => ({ per: what, every, each });

export const prod = (change: Amounts): Effect => ({ kind: 'production', change });
export const gain = (goods: Amounts): Effect => ({ kind: 'gain', goods });
export const pay = (count: number, resource: Resource, metal?: Metal): Effect => ({
  kind: 'pay',
  resource,
  count,
  ...(metal && { metal }),
});
export const raise = (track: Track, steps: Amount = 1): Effect => ({ kind: 'raise', track, steps });
export const place = (tile: TileType, site?: Site): Effect => ({
  kind: 'place',
  tile,
  ...(site && { site }),
});
export const addHere = (count = 1): Effect => ({ kind: 'addHere', count });
export const payHere = (count = 1): Effect => ({ kind: 'payHere', count });
export const addToCard = (count: Amount, resource: CardResource | 'any', tag?: Tag): Effect => ({
  kind: 'addToCard',
  count,
  ...(resource !== 'any' && { resource }),
  ...(tag && { tag }),
});
export const take = (resource: 'animal' | 'microbe'): Effect => ({ kind: 'take', resource });
export const draw = (count = 1): Effect => ({ kind: 'draw', count });
export const dig = (count: number, wanted: Tag | 'floater'): Effect => ({
  kind: 'dig',
  count,
  wanted,
});
export const look = (see: number, keep: number): Effect => ({ kind: 'look', see, keep });
export const cutProduction = (count: number, resource: Resource): Effect => ({
  kind: 'cutProduction',
  resource,
  count,
});
export const remove = (
  goods: EffectOf<'remove'>['goods'],
  victims?: EffectOf<'remove'>['victims'],
): Effect => ({
  kind: 'remove',
  goods,
  ...(victims && { victims }),
});
export const either = (...branches: Effect[][]): Effect => ({ kind: 'either', branches });
export const ifTags = (atLeast: number, tag: Tag, then: Effect, otherwise: Effect): Effect => ({
  kind: 'ifTags',
  tag,
  atLeast,
  then,
  otherwise,
});
export const special = (kind: SpecialEffect): Effect => ({ kind });

export const when = (on: Trigger['on'], ...effects: Effect[]): Trigger => ({ on, effects });
export const whenAnyone = (on: Trigger['on'], ...effects: Effect[]): Trigger => ({
  on,
  anyone: true,
  effects,
});
