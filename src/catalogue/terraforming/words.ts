import type { Means, Payment } from '../../protocol/terraforming';
import { enumerate, plural } from '../french';
import {
  type CardResource,
  MEANS,
  type Parameter,
  type Resource,
  type Tag,
  type TileType,
} from './vocabulary';

export type Thing = Resource | CardResource | 'card';

const NOUNS: Record<Thing, [one: string, many?: string]> = {
  money: ['M€', 'M€'],
  steel: ['acier'],
  titanium: ['titane'],
  plant: ['plante'],
  energy: ['énergie'],
  heat: ['chaleur'],
  animal: ['animal', 'animaux'],
  microbe: ['microbe'],
  floater: ['flotteur'],
  science: ['découverte'],
  fighter: ['chasseur'],
  asteroid: ['astéroïde'],
  preservation: ['réserve'],
  card: ['carte'],
};

export const RESOURCE_LABELS: Record<Resource, string> = {
  money: 'Mégacrédits',
  steel: 'Acier',
  titanium: 'Titane',
  plant: 'Plantes',
  energy: 'Énergie',
  heat: 'Chaleur',
};

export const TAG_LABELS: Record<Tag, string> = {
  building: 'Bâtiment',
  space: 'Espace',
  science: 'Science',
  power: 'Énergie',
  earth: 'Terre',
  jovian: 'Jovien',
  venus: 'Vénus',
  plant: 'Plante',
  microbe: 'Microbe',
  animal: 'Animal',
  city: 'Cité',
  wild: 'Joker',
  event: 'Événement',
};

export const PARAMETER_LABELS: Record<Parameter, string> = {
  temperature: 'Température',
  oxygen: 'Oxygène',
  oceans: 'Océans',
  venus: 'Vénus',
};

const TILE_NAMES: Record<TileType, string> = {
  CITY: 'une cité',
  FOREST: 'une forêt',
  OCEAN: 'un océan',
  CAPITAL: 'la capitale',
  COMMERCIAL_DISTRICT: 'le quartier d’affaires',
  ECOLOGICAL_ZONE: 'la zone écologique',
  INDUSTRIAL_CENTER: 'le centre industriel',
  LAVA_FLOWS: 'la coulée de lave',
  MINING_AREA: 'la zone minière',
  MINING_RIGHTS: 'la concession minière',
  MOHOLE_AREA: 'le mohole',
  NATURAL_PRESERVE: 'la réserve naturelle',
  NUCLEAR_ZONE: 'la zone nucléaire',
  RESTRICTED_AREA: 'la zone interdite',
};

export const THING_OF_MEANS: Record<Means, Thing> = {
  megaCredit: 'money',
  steel: 'steel',
  titanium: 'titanium',
  heat: 'heat',
  microbes: 'microbe',
  flotteur: 'floater',
};

export function isThing(name: string | undefined): name is Thing {
  return name !== undefined && Object.hasOwn(NOUNS, name);
}

/** "3 plantes". Another server's word is kept as it is. */
export function quantity(count: number, thing = 'ressource'): string {
  return isThing(thing) ? plural(count, ...NOUNS[thing]) : plural(count, thing.toLowerCase());
}

/** "+2", "−1". */
export function signed(count: number): string {
  return count < 0 ? `−${-count}` : `+${count}`;
}

/** "une cité". */
export function tileName(type: string | undefined): string {
  return TILE_NAMES[type as TileType] ?? `la tuile ${type ?? ''}`.trim();
}

/** "−14 °C", "6 %", "5". */
export function reading(parameter: Parameter, value: number): string {
  if (parameter === 'temperature') return `${value === 0 ? 0 : signed(value)} °C`;
  return parameter === 'oceans' ? String(value) : `${value} %`;
}

/** "18 M€ et 3 aciers". */
export function describePayment(payment: Payment): string {
  const parts = MEANS.filter((means) => payment[means]).map((means) =>
    quantity(payment[means] ?? 0, THING_OF_MEANS[means]),
  );
  return enumerate(parts) || '0 M€';
}

/** Keeps a number with its unit, and a sign with the word before it, when a line breaks. */
export function unbroken(text: string): string {
  return text.replace(/(\d) /g, '$1\u00a0').replace(/ ([:;?])/g, '\u00a0$1');
}
