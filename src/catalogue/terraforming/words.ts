import type { Means, Payment } from '../../protocol/terraforming';
import type { Text } from '../language/text';
import type { messages } from './messages/fr';
import { CARD_RESOURCES, MEANS, type Parameter, RESOURCES } from './vocabulary';

export type Words = Text<typeof messages>;

const THINGS = [...RESOURCES, ...CARD_RESOURCES, 'card'] as const;
export type Thing = (typeof THINGS)[number];

export const THING_OF_MEANS = {
  megaCredit: 'money',
  steel: 'steel',
  titanium: 'titanium',
  heat: 'heat',
  microbes: 'microbe',
  flotteur: 'floater',
} as const satisfies Record<Means, Thing>;

export function isThing(name: string | undefined): name is Thing {
  return THINGS.includes(name as Thing);
}

export function cardName(t: Words, id: string | number | undefined): string {
  return t.find(`card.${id}`) ?? t('otherCard', { id: String(id) });
}

export function cardNames(t: Words, ids: readonly (string | number)[]): string[] {
  return ids.map((id) => cardName(t, id));
}

/** The name of a standard project, a milestone or an award. An unknown id stands for itself. */
export function titleOf(t: Words, id: string): string {
  return t.find(`title.${id}`) ?? id;
}

/** "3 plantes". Another server's word is kept as it is. */
export function quantity(t: Words, count: number, thing?: string): string {
  if (thing === undefined || isThing(thing)) return t(`n.${thing ?? 'resource'}`, { count });
  return t('n.other', { count, thing: thing.toLowerCase() });
}

/** "3 plantes de production". */
export function productionOf(t: Words, count: number, thing?: string): string {
  const resource = RESOURCES.find((name) => name === thing);
  return resource
    ? t(`prod.${resource}`, { count })
    : t('prod.other', { amount: quantity(t, count, thing) });
}

/** "+2", "−1". */
export function signed(count: number): string {
  return count < 0 ? `−${-count}` : `+${count}`;
}

/** "une cité". */
export function tileName(t: Words, type = ''): string {
  return t.find(`tile.${type}`) ?? t('otherTile', { type }).trim();
}

/** "−14 °C", "6 %", "5". */
export function reading(t: Words, parameter: Parameter, value: number): string {
  if (parameter === 'temperature') return t('degrees', { value: value && signed(value) });
  return parameter === 'oceans' ? String(value) : t('percent', { value });
}

/** "18 M€ et 3 aciers". */
export function describePayment(t: Words, payment: Payment): string {
  const parts = MEANS.filter((means) => payment[means]).map((means) =>
    quantity(t, payment[means] ?? 0, THING_OF_MEANS[means]),
  );
  return t.and(parts) || quantity(t, 0, 'money');
}

/** Items with the same link between each two, which `Intl` has no list for. */
export function series(t: Words, items: readonly string[], link: 'fx.either' | 'map.next'): string {
  return items.reduce((first, next) => (first ? t(link, { first, next }) : next), '');
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
export const uncapitalised = (text: string): string => text.charAt(0).toLowerCase() + text.slice(1);

/** Keeps a number with its unit, and a sign with the word before it, when a line breaks. */
export function unbroken(text: string): string {
  return text.replace(/(\d) /g, '$1\u00a0').replace(/ ([:;?])/g, '\u00a0$1');
}
