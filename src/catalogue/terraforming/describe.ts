import { at } from '../lists';
import { OCEAN_BONUS, UNPLAYABLE_PRELUDE_REFUND } from './figures';
import { cardPlayOf, effectsOnPlay, needOf } from './traits';
import {
  type Amount,
  type Amounts,
  type Card,
  type Effect,
  type EffectOf,
  entriesOf,
  type Modifiers,
  type Requirement,
  type Tag,
  type Trigger,
} from './vocabulary';
import {
  capitalised,
  productionOf,
  quantity,
  reading,
  series,
  signed,
  tileName,
  type Words,
} from './words';

const tagList = (t: Words, tags: Tag[]): string => t.or(tags.map((tag) => t(`tag.${tag}`)));

/** Words an amount with `say`, and what multiplies it. */
function scaled(t: Words, amount: Amount, say: (count: number) => string): string {
  if (typeof amount === 'number') return say(amount);
  const { per, every, each } = amount;
  const args = { amount: say(each), count: every };
  return Array.isArray(per)
    ? t('per.tags', { ...args, tags: tagList(t, per) })
    : t(`per.${per}`, args);
}

function describeAmounts(t: Words, amounts: Amounts, isSigned: boolean): string[] {
  return entriesOf(amounts).map(([resource, amount]) =>
    scaled(
      t,
      amount,
      (count) => (isSigned ? (count < 0 ? '−' : '+') : '') + quantity(t, Math.abs(count), resource),
    ),
  );
}

function describeAddition(t: Words, amount: string, tag?: Tag): string {
  return tag ? t('fx.addToTag', { amount, tag: t(`tag.${tag}`) }) : t('fx.addToCard', { amount });
}

function describePlacement(t: Words, { tile, site }: EffectOf<'place'>): string {
  const placement = t(site ? `place.${site}` : 'place', { tile: tileName(t, tile) });
  if (tile === 'CAPITAL') return t('place.asCity', { placement });
  if (site !== 'volcano' && site !== 'noctis') return placement;
  return t('place.orUsual', {
    site,
    placement: tile === 'CITY' ? t('place.unspaced', { placement }) : placement,
  });
}

function describeRemoval(t: Words, { goods, steals, victims }: EffectOf<'remove'>): string {
  const amounts = entriesOf(goods).map(([thing, count]) => {
    const amount = quantity(t, count, thing);
    return thing === 'animal' ? t('fx.oneCard', { amount }) : amount;
  });
  return t(steals ? 'fx.steal' : 'fx.remove', {
    amount: t.or(amounts),
    victim: t(`victim.${victims ?? 'anyone'}`),
  });
}

function describeExchange(
  t: Words,
  { from, to, rate, orAdd }: EffectOf<'exchange'>,
  holds?: string,
): string {
  if (from === 'heatProduction') return t('fx.insulate');
  const proceeds = quantity(t, rate, to);
  const next =
    from === 'here'
      ? t('fx.exchangeHere', { amount: quantity(t, 1, holds), proceeds })
      : t('fx.exchange', { amount: quantity(t, 1, from), proceeds });
  if (!orAdd) return next;
  const amount = quantity(t, orAdd.count, holds);
  const first = orAdd.tag ? describeAddition(t, amount, orAdd.tag) : t('fx.addHere', { amount });
  return t('fx.either', { first, next });
}

/** `holds` is what the effect's own card stores. */
export function describeEffect(t: Words, effect: Effect, holds?: string): string {
  switch (effect.kind) {
    case 'production':
      return t('fx.production', { changes: t.list(describeAmounts(t, effect.change, true)) });
    case 'gain':
      return t('fx.gain', { amount: t.and(describeAmounts(t, effect.goods, false)) });
    case 'pay': {
      const amount = quantity(t, effect.count, effect.resource);
      return effect.metal
        ? t('fx.payMetal', { amount, metal: t(`metal.${effect.metal}`) })
        : t('fx.pay', { amount });
    }
    case 'raise': {
      const { track } = effect;
      return scaled(t, effect.steps, (count) =>
        track === 'rating'
          ? t('raise.rating', { change: signed(count) })
          : t(`raise.${track}`, { count }),
      );
    }
    case 'place':
      return describePlacement(t, effect);
    case 'addHere':
      return t('fx.addHere', { amount: quantity(t, effect.count, holds) });
    case 'payHere':
      return t('fx.payHere', { amount: quantity(t, effect.count, holds) });
    case 'addToCard': {
      const amount = scaled(t, effect.count, (count) => quantity(t, count, effect.resource));
      const addition = describeAddition(t, amount, effect.tag);
      return effect.stocked ? t('fx.stocked', { addition }) : addition;
    }
    case 'take':
      return t('fx.take', { amount: quantity(t, 1, effect.resource) });
    case 'draw':
      return t('fx.draw', { count: effect.count });
    case 'dig': {
      const { count, wanted } = effect;
      return wanted === 'floater'
        ? t('fx.digFloater', { count })
        : t('fx.digTag', { count, tag: t(`tag.${wanted}`) });
    }
    case 'look':
      return t('fx.look', { see: effect.see, keep: effect.keep });
    case 'cutProduction':
      return t('fx.cut', { amount: productionOf(t, effect.count, effect.resource) });
    case 'remove':
      return describeRemoval(t, effect);
    case 'either':
      return series(
        t,
        effect.branches.map((branch) => describeEffects(t, branch, holds)),
        'fx.either',
      );
    case 'ifTags':
      return t('fx.ifTags', {
        otherwise: describeEffect(t, effect.otherwise),
        count: effect.atLeast,
        tag: t(`tag.${effect.tag}`),
        then: describeEffect(t, effect.then),
      });
    case 'exchange':
      return describeExchange(t, effect, holds);
    case 'nextCard':
      return effect.discount
        ? t('fx.nextCheaper', { count: effect.discount })
        : t('fx.nextSlack', { count: effect.slack ?? 0 });
    case 'playCard':
      return effect.discount ? t('fx.playCheaper', { count: effect.discount }) : t('fx.playFreely');
    default:
      return t(`special.${effect.kind}`);
  }
}

const isOcean = (effect?: Effect): boolean =>
  effect?.kind === 'place' && effect.tile === 'OCEAN' && !effect.site;

/** A clause for each effect, but one for two oceans in a row, whose second is empty. */
function clauses(t: Words, effects: Effect[], holds?: string): string[] {
  const pair = effects.findIndex((effect, index) => isOcean(effect) && isOcean(effects[index + 1]));
  return effects.map((effect, index) => {
    if (index === pair) return t('place.twoOceans');
    return pair >= 0 && index === pair + 1 ? '' : describeEffect(t, effect, holds);
  });
}

/** What follows a clause, where a bare comma could make the next read as more of the same. */
const LINKS: Partial<Record<string, 'fx.then' | 'fx.paid'>> = {
  production: 'fx.then',
  pay: 'fx.paid',
  payHere: 'fx.paid',
};

export function describeEffects(t: Words, effects: Effect[], holds?: string): string {
  return clauses(t, effects, holds).reduce((first, next, index) => {
    if (!first || !next) return first + next;
    return t(LINKS[at(effects, index - 1).kind] ?? 'comma', { first, next });
  }, '');
}

function describeTrigger(t: Words, { on, anyone, effects }: Trigger, holds?: string): string {
  const who = anyone ? 'anyone' : 'you';
  const cause = Array.isArray(on)
    ? t('on.tags', { who, tags: tagList(t, on) })
    : t(`on.${on}`, { who });
  return t('trigger', { cause, effects: describeEffects(t, effects, holds) });
}

function describeModifiers(t: Words, always: Modifiers, holds?: string): string[] {
  const { discount, paysFor } = always;
  const amount = quantity(t, 1, holds);
  const phrases = [
    discount &&
      (discount.tag
        ? t('always.tagDiscount', { count: discount.amount, tag: t(`tag.${discount.tag}`) })
        : t('always.discount', { count: discount.amount })),
    always.worth &&
      t('always.worth', {
        metals: t.and(entriesOf(always.worth).map(([metal]) => t(`metal.${metal}`))),
      }),
    always.slack && t('always.slack', { count: always.slack }),
    always.venusSlack && t('always.venusSlack', { count: always.venusSlack }),
    paysFor &&
      (paysFor.what === 'heat'
        ? t('always.paysHeat', { amount, worth: quantity(t, paysFor.worth, 'heat') })
        : t('always.paysTag', { amount, count: paysFor.worth, tag: t(`tag.${paysFor.what}`) })),
    always.protects && t(`protects.${always.protects}`),
    always.cardPrice && t('always.cardPrice', { count: always.cardPrice }),
    always.freeHand && t('always.freeHand'),
    always.greeneryPlants && t('always.greeneryPlants', { count: always.greeneryPlants }),
    always.oceanBonus && t('always.oceanBonus', { count: always.oceanBonus, usual: OCEAN_BONUS }),
    always.powerPlantDiscount && t('always.powerPlant', { count: always.powerPlantDiscount }),
    always.heatPays && t('always.heatPays'),
    always.productionPays && t('always.productionPays'),
  ];
  return phrases.filter((phrase) => typeof phrase === 'string');
}

export function describeRequirement(t: Words, requirement: Requirement): string {
  const { tags, production, owns } = requirement;
  const bounds = (bound: 'min' | 'max'): string[] =>
    entriesOf(requirement[bound]).map(([parameter, value]) =>
      t(`bound.${parameter}`, { bound, value: reading(t, parameter, value) }),
    );
  return [
    ...bounds('min'),
    ...bounds('max'),
    ...entriesOf(tags).map(([id, count], _index, all) => {
      const tag = t(`tag.${id}`);
      return all.length > 1 ? tag : t('needs.tags', { count, tag });
    }),
    ...(production ? [t(`needs.${production}`)] : []),
    ...(owns ? [t(`needs.${owns[0]}`, { count: owns[1] })] : []),
  ].join(' + ');
}

/** Says so when a card's own tags or city count for its effects, its triggers or the card it plays. */
function describeOwnShare(t: Words, card: Card): string | undefined {
  const { tags, triggers = [] } = card;
  if (cardPlayOf(card) && tags.length > 0) return t('own.played');
  const effects = effectsOnPlay(card);
  const isCity = effects.some((effect) => effect.kind === 'place' && effect.tile === 'CITY');
  if (isCity && triggers.some(({ on }) => on === 'city')) return t('own.city');
  const amounts = effects.flatMap((effect) => {
    if (effect.kind === 'production') return Object.values(effect.change);
    return effect.kind === 'raise' ? [effect.steps] : [];
  });
  const counted = [
    ...triggers.map(({ on }) => on),
    ...amounts.map((amount) => typeof amount === 'object' && amount.per),
  ];
  const own = tags.filter((tag) =>
    counted.some((what) => Array.isArray(what) && what.includes(tag)),
  );
  return own.length > 0 ? t('own.tags', { count: own.length }) : undefined;
}

/** Everything a card does, in sentences. Fixed points and the requirement are shown apart. */
export function describeCard(t: Words, card: Card): string {
  const { holds, points, pointsCap } = card;
  const need = needOf(card);
  const sentences = [
    ...clauses(t, card.effects ?? [], holds),
    card.firstAction && t('firstAction', { effects: describeEffects(t, card.firstAction, holds) }),
    card.action && t('action', { effects: describeEffects(t, card.action, holds) }),
    ...(card.triggers ?? []).map((trigger) => describeTrigger(t, trigger, holds)),
    describeOwnShare(t, card),
    ...describeModifiers(t, card.always ?? {}, holds),
    card.tags.includes('wild') && t('wild'),
    typeof points === 'object' &&
      (pointsCap
        ? t('pointsIfAny', { count: pointsCap })
        : scaled(t, points, (count) => t('points', { count }))),
    need && t(`without.${need}`, { count: UNPLAYABLE_PRELUDE_REFUND }),
  ];
  return sentences.flatMap((sentence) => (sentence ? `${capitalised(sentence)}.` : [])).join(' ');
}
