export const RESOURCES = ['money', 'steel', 'titanium', 'plant', 'energy', 'heat'] as const;
export type Resource = (typeof RESOURCES)[number];
export type Metal = 'steel' | 'titanium';

export const CARD_RESOURCES = [
  'animal',
  'microbe',
  'floater',
  'science',
  'fighter',
  'asteroid',
  'preservation',
] as const;
export type CardResource = (typeof CARD_RESOURCES)[number];

export const TAGS = [
  'building',
  'space',
  'science',
  'power',
  'earth',
  'jovian',
  'venus',
  'plant',
  'microbe',
  'animal',
  'city',
  'wild',
  'event',
] as const;
export type Tag = (typeof TAGS)[number];

export const PARAMETERS = ['temperature', 'oxygen', 'oceans', 'venus'] as const;
export type Parameter = (typeof PARAMETERS)[number];
/** What an effect raises by steps. Oceans rise by being placed. */
export type Track = Exclude<Parameter, 'oceans'> | 'rating';

export const MEANS = ['megaCredit', 'steel', 'titanium', 'heat', 'microbes', 'flotteur'] as const;

export const TILE_TYPES = [
  'CITY',
  'FOREST',
  'OCEAN',
  'CAPITAL',
  'COMMERCIAL_DISTRICT',
  'ECOLOGICAL_ZONE',
  'INDUSTRIAL_CENTER',
  'LAVA_FLOWS',
  'MINING_AREA',
  'MINING_RIGHTS',
  'MOHOLE_AREA',
  'NATURAL_PRESERVE',
  'NUCLEAR_ZONE',
  'RESTRICTED_AREA',
] as const;
export type TileType = (typeof TILE_TYPES)[number];

/** A rule that replaces a tile's usual one. */
export type Site =
  | 'land'
  | 'oceanCell'
  | 'volcano'
  | 'noctis'
  | 'isolated'
  | 'byCity'
  | 'byTwoCities'
  | 'byGreenery'
  | 'metal'
  | 'metalByOwnTile';

export type Counted =
  | Tag[]
  | 'cities'
  | 'marsCities'
  | 'events'
  | 'opponentsSpace'
  | 'here'
  | 'adjacentOceans'
  | 'adjacentCities';

/** `each` for every `every` things counted, rounded down. */
export interface Count {
  per: Counted;
  every: number;
  each: number;
}
export type Amount = number | Count;
export type Amounts = Partial<Record<Resource, Amount>>;

/** Which of the player's cards may receive resources. */
export interface Destination {
  resource?: CardResource;
  tag?: Tag;
  /** It must already hold one. */
  stocked?: boolean;
}

export type Effect =
  | { kind: 'production'; change: Amounts }
  | { kind: 'gain'; goods: Amounts }
  | { kind: 'pay'; resource: Resource; count: number; metal?: Metal }
  | { kind: 'raise'; track: Track; steps: Amount }
  | { kind: 'place'; tile: TileType; site?: Site }
  | { kind: 'addHere' | 'payHere' | 'draw'; count: number }
  | ({ kind: 'addToCard'; count: Amount } & Destination)
  | { kind: 'take'; resource: 'animal' | 'microbe' }
  | { kind: 'dig'; count: number; wanted: Tag | 'floater' }
  | { kind: 'look'; see: number; keep: number }
  | { kind: 'cutProduction'; resource: Resource; count: number }
  | {
      kind: 'remove';
      goods: Partial<Record<Resource | 'animal', number>>;
      victims?: 'opponents' | 'neighbours' | 'venusians';
      steals?: boolean;
    }
  | { kind: 'either'; branches: Effect[][] }
  | { kind: 'ifTags'; tag: Tag; atLeast: number; then: Effect; otherwise: Effect }
  | {
      kind: 'exchange';
      from: 'energy' | 'heatProduction' | 'here';
      to: Resource;
      rate: number;
      orAdd?: { count: number; tag?: Tag };
    }
  | { kind: 'nextCard' | 'playCard'; discount?: number; slack?: number }
  | { kind: SpecialEffect };

/** Effects that take no figures. */
export type SpecialEffect =
  | 'colony'
  | 'mineProduction'
  | 'payFloater'
  | 'addToPlayed'
  | 'lookAndBuy'
  | 'searchForLife'
  | 'discard'
  | 'swapCard'
  | 'opponentsDraw'
  | 'claimLand'
  | 'copyProduction'
  | 'extraPrelude'
  | 'freeAward'
  | 'repeatAction'
  | 'raiseLowest'
  | 'liquidate'
  | 'afterRatingGain';

export type EffectOf<K extends Effect['kind']> = Effect & { kind: K };

export type Happening =
  | 'city'
  | 'marsCity'
  | 'ocean'
  | 'greenery'
  | 'metalCell'
  | 'venusStep'
  | 'spaceEvent'
  | 'standardProject'
  | 'costlyProject'
  | 'scoringCard'
  | 'quietGeneration';

export interface Trigger {
  /** Tags fire it once for each one played. */
  on: Happening | Tag[];
  /** Opponents fire it too. */
  anyone?: boolean;
  effects: Effect[];
}

export interface Modifiers {
  discount?: { amount: number; tag?: Tag };
  /** Added to what a metal pays. */
  worth?: Partial<Record<Metal, number>>;
  /** Steps by which a requirement on any parameter, or on Venus alone, may be missed. */
  slack?: number;
  venusSlack?: number;
  /** The resources on this card pay for cards with a tag, or stand for heat. */
  paysFor?: { what: Tag | 'heat'; worth: number };
  protects?: 'here' | 'habitats';
  cardPrice?: number;
  /** The projects dealt at the opening are all kept, for nothing. */
  freeHand?: boolean;
  greeneryPlants?: number;
  oceanBonus?: number;
  powerPlantDiscount?: number;
  heatPays?: boolean;
  productionPays?: boolean;
}

export interface Requirement {
  min?: Partial<Record<Parameter, number>>;
  max?: Partial<Record<Parameter, number>>;
  tags?: Partial<Record<Tag, number>>;
  production?: Metal;
  /** `cities` are every player's; the others are the player's own. */
  owns?: ['greeneries' | 'cities' | 'floaters' | 'rating', number];
}

export interface Abilities {
  requires?: Requirement;
  holds?: CardResource;
  effects?: Effect[];
  /** A corporation's compulsory first action. */
  firstAction?: Effect[];
  action?: Effect[];
  triggers?: Trigger[];
  always?: Modifiers;
  points?: Amount;
  /** The most that `points` may reach. */
  pointsCap?: number;
}

export type CardKind = 'green' | 'blue' | 'event' | 'corporation' | 'prelude';

export interface Card extends Abilities {
  id: string;
  kind: CardKind;
  /** A project's price, or a corporation's starting cash. */
  cost: number;
  tags: Tag[];
}

export function entriesOf<K extends string, V>(record: Partial<Record<K, V>> = {}): [K, V][] {
  return Object.entries(record) as [K, V][];
}
