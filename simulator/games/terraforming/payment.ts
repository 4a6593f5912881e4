import { sum } from '../../../src/catalogue/lists';
import { cardOf } from '../../../src/catalogue/terraforming/cards';
import { CARD_PRICE, METAL_WORTH } from '../../../src/catalogue/terraforming/figures';
import type { Card, EffectOf, Metal } from '../../../src/catalogue/terraforming/vocabulary';
import type { Means, Payment } from '../../../src/protocol/terraforming';
import { charterOf, floatersOf, modifiersOf } from './counts';
import type { Favour, PlayedCard, Player, Price } from './state';

/** One thing that a price may be paid with. */
export interface Purse {
  means: Means;
  rate: number;
  funds: number;
  card?: PlayedCard;
}

const METAL_TAGS = [
  ['steel', 'building'],
  ['titanium', 'space'],
] as const;

export function cardPriceOf(player: Player): number {
  return charterOf(player).cardPrice ?? CARD_PRICE;
}

export function costOf(player: Player, card: Card, favour: Favour = {}): number {
  let cost = card.cost - (favour.discount ?? 0) - (player.nextCard?.discount ?? 0);
  for (const { discount } of modifiersOf(player)) {
    if (!discount) continue;
    cost -=
      discount.amount * (discount.tag ? card.tags.filter((tag) => tag === discount.tag).length : 1);
  }
  return Math.max(0, cost);
}

/** M€ and heat go through a bill, since other things may stand for them. */
export function priceOf({ resource, count, metal }: EffectOf<'pay'>): Price | undefined {
  if (resource === 'heat') return { cost: count, inHeat: true };
  return resource === 'money' ? { cost: count, ...(metal && { metal }) } : undefined;
}

function metalPurse(player: Player, metal: Metal): Purse {
  const extra = sum(modifiersOf(player).map(({ worth }) => worth?.[metal] ?? 0));
  return { means: metal, rate: METAL_WORTH[metal] + extra, funds: player.stock[metal] };
}

/** The first purse is the price's own currency, and makes up what the others leave. */
export function pursesFor(player: Player, price: Price): Purse[] {
  const { stock } = player;
  const project = price.card === undefined ? undefined : cardOf(price.card);
  // Heat that the card itself demands cannot also pay for it.
  const heatOwed = sum(
    (project?.effects ?? []).map((effect) =>
      effect.kind === 'pay' && effect.resource === 'heat' ? effect.count : 0,
    ),
  );
  const spareHeat = Math.max(0, stock.heat - heatOwed);
  const { reserve = 0 } = price;
  const reservedHeat = charterOf(player).heatPays ? Math.min(reserve, spareHeat) : 0;
  const heat: Purse = { means: 'heat', rate: 1, funds: spareHeat - reservedHeat };
  const purses: Purse[] = [
    price.inHeat
      ? heat
      : { means: 'megaCredit', rate: 1, funds: stock.money - (reserve - reservedHeat) },
  ];
  for (const [metal, tag] of METAL_TAGS) {
    if (stock[metal] > 0 && (price.metal === metal || project?.tags.includes(tag)))
      purses.push(metalPurse(player, metal));
  }
  for (const card of project || price.inHeat ? player.played : []) {
    if (!card.resources) continue;
    const { always, holds } = cardOf(card.id);
    if (!always?.paysFor) continue;
    const { what, worth } = always.paysFor;
    if (!(what === 'heat' ? price.inHeat : project?.tags.includes(what))) continue;
    // A floater that the card itself demands cannot also pay for it.
    const mustKeepOne =
      holds === 'floater' && project?.effects?.some(({ kind }) => kind === 'payFloater');
    const funds = mustKeepOne ? Math.min(card.resources, floatersOf(player) - 1) : card.resources;
    purses.push({ means: holds === 'floater' ? 'flotteur' : 'microbes', rate: worth, funds, card });
  }
  if (!price.inHeat && charterOf(player).heatPays) purses.push(heat);
  return purses;
}

export function fundsFor(player: Player, price: Price): number {
  return sum(pursesFor(player, price).map(({ rate, funds }) => rate * funds));
}

/** Every way to pay in which no unit could be left out. */
export function mixesFor(player: Player, price: Price): Payment[] {
  const [base, ...others] = pursesFor(player, price);
  if (!base) return [];
  const extend = (mix: Payment, due: number, smallestRate: number, index: number): Payment[] => {
    const purse = others[index];
    if (!purse)
      return due <= base.funds && -due < smallestRate
        ? [{ [base.means]: Math.max(0, due), ...mix }]
        : [];
    const mixes = extend(mix, due, smallestRate, index + 1);
    for (let count = 1; count <= Math.min(purse.funds, Math.ceil(due / purse.rate)); count++) {
      mixes.push(
        ...extend(
          { ...mix, [purse.means]: count },
          due - count * purse.rate,
          Math.min(smallestRate, purse.rate),
          index + 1,
        ),
      );
    }
    return mixes;
  };
  return extend({}, price.cost, Infinity, 0);
}

export function spend(player: Player, price: Price, payment: Payment): void {
  for (const { means, card } of pursesFor(player, price)) {
    const count = payment[means] ?? 0;
    if (card) card.resources = (card.resources ?? 0) - count;
    else if (means === 'megaCredit') player.stock.money -= count;
    else if (means !== 'microbes' && means !== 'flotteur') player.stock[means] -= count;
  }
}
