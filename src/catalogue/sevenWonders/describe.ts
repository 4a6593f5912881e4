import type { WireWonder } from '../../protocol/sevenWonders';
import type { WondersCard } from './card';
import { chainsFrom } from './cards';
import { BONUS_COINS, type Effect, type Resource, SEVEN_COLORS } from './effects';
import type { Stage, WonderFace } from './wonders';
import { cardName, coinsText, pointsText, type Words } from './words';

type Part<Name extends keyof Effect> = NonNullable<Effect[Name]>;

const together = (sentences: unknown[]): string => sentences.filter(Boolean).join(' ');

/** "2 pierres et 1 verre". */
function describeResources(t: Words, resources: readonly Resource[]): string {
  return t.and(
    [...new Set(resources)].map((resource) =>
      t(`amount.${resource}`, { count: resources.filter((other) => other === resource).length }),
    ),
  );
}

function describeGains(t: Words, effect: Effect): string | undefined {
  const gains = (['points', 'coins', 'shields'] as const).flatMap((gain) => {
    const count = effect[gain];
    return count ? t(gain, { count }) : [];
  });
  return gains.length > 0 ? t('effect.gains', { gains: t.and(gains) }) : undefined;
}

function describeProduction(t: Words, units: Part<'makes'>): string {
  const choice = units.find((options) => options.length > 1);
  return choice
    ? t('effect.makesOneOf', { options: t.or(choice.map((option) => t(`resource.${option}`))) })
    : t('effect.makes', { resources: describeResources(t, units.flat()) });
}

function describeDiscount(t: Words, { on, from: [side, other] }: Part<'discount'>): string {
  return t('effect.discount', { on, from: side && !other ? side : 'both' });
}

function describeCount(t: Words, { each, of, coins, points }: Part<'per'>): string {
  const gains = [coins ? coinsText(t, coins) : [], points ? pointsText(t, points) : []].flat();
  const things = each.map((thing) => t(`each.${thing}`));
  return t('effect.per', { gains: t.and(gains), things: t.or(things), of });
}

function describeSet(t: Words, set: Part<'perSet'>): string {
  const points = pointsText(t, set.points);
  if (set.colors.length === SEVEN_COLORS.length) return t('effect.perFullSet', { points });
  const parts = set.colors.map((color) => t('effect.setPart', { thing: t(`each.${color}`) }));
  return t('effect.perSet', { points, parts: t.and(parts) });
}

function describeRebate(t: Words, rebate: Part<'rebate'>): string {
  return rebate === 'stage'
    ? t('effect.stageRebate')
    : t('effect.rebate', { thing: t(`each.${rebate}`) });
}

function describeLoss(t: Words, loss: Part<'loss'>): string {
  return loss === 'perVictory'
    ? t('effect.lossPerVictory')
    : t('effect.loss', { coins: coinsText(t, loss) });
}

export function describeEffect(t: Words, effect: Effect): string {
  const { science, makes, discount, per, perSet, rebate, bonusOn, loss, power } = effect;
  return together([
    describeGains(t, effect),
    science && t('effect.science', { symbol: t(`symbol.${science}`) }),
    makes && describeProduction(t, makes),
    discount && describeDiscount(t, discount),
    per && describeCount(t, per),
    perSet && describeSet(t, perSet),
    rebate && describeRebate(t, rebate),
    bonusOn && t(`bonus.${bonusOn}`, { coins: coinsText(t, BONUS_COINS) }),
    loss && describeLoss(t, loss),
    power && t(`power.${power}`),
  ]);
}

/** What a card does, what makes it free, and what it makes free. */
export function describeCard(t: Words, { id, effect, freeWith }: WondersCard): string {
  const before = freeWith.map((link) => cardName(t, link));
  const after = chainsFrom(id).map((card) => cardName(t, card.id));
  return together([
    describeEffect(t, effect),
    before.length > 0 && t('chainsFrom', { cards: t.or(before) }),
    after.length > 0 && t('chainsTo', { cards: t.and(after) }),
  ]);
}

export function describeCost(t: Words, { cost, price }: WondersCard): string {
  if (cost.length > 0) return t('costs', { cost: describeResources(t, cost) });
  return price > 0 ? t('costs', { cost: coinsText(t, price) }) : t('costsNothing');
}

export function describeStage(t: Words, { cost, effect }: Stage): string {
  return together([t('costs', { cost: describeResources(t, cost) }), describeEffect(t, effect)]);
}

/** One side of a wonder, in the shape that a server sends. */
export function describeFace(t: Words, { effect, stages }: WonderFace): WireWonder['faceA'] {
  return {
    text: describeEffect(t, effect),
    floors: stages.map((stage) => ({ description: describeStage(t, stage) })),
  };
}
