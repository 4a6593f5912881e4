export const RAW_MATERIALS = ['wood', 'stone', 'clay', 'ore'] as const;
export const GOODS = ['glass', 'papyrus', 'cloth'] as const;
export const RESOURCES = [...RAW_MATERIALS, ...GOODS] as const;
export type Resource = (typeof RESOURCES)[number];

export const SEVEN_COLORS = ['brown', 'grey', 'blue', 'yellow', 'red', 'green', 'purple'] as const;
export const CARD_COLORS = [...SEVEN_COLORS, 'black'] as const;
export type CardColor = (typeof CARD_COLORS)[number];

export const SYMBOLS = ['compass', 'gear', 'tablet'] as const;
export type ScienceSymbol = (typeof SYMBOLS)[number];

export type Side = 'left' | 'right';

/** What a city can be rewarded for. A `purse` is three coins. */
export type Countable = CardColor | 'leader' | 'stage' | 'victory' | 'defeat' | 'purse';

export type Power =
  | 'lastCard'
  | 'discardBuild'
  | 'freeBuild'
  | 'freeBlackCard'
  | 'freeGuilds'
  | 'freeLeaders'
  | 'cheapLeaders'
  | 'drawLeaders'
  | 'recruit'
  | 'bury'
  | 'copyGuild'
  | 'bankResource'
  | 'tradeRefund'
  | 'returnDefeats'
  | 'scienceSets';

/** What a card, a leader, a wonder's board or one of its stages does. */
export interface Effect {
  points?: number;
  /** Paid once, when it is built. */
  coins?: number;
  shields?: number;
  science?: ScienceSymbol | 'wild';
  /** One entry per unit made each turn, listing what that unit may be. */
  makes?: readonly (readonly Resource[])[];
  /** Purchases at one coin. */
  discount?: { on: 'raw' | 'goods'; from: readonly Side[] };
  /** Coins at once and points at the end, for each thing counted. */
  per?: {
    each: readonly Countable[];
    of: 'own' | 'neighbours' | 'all';
    coins?: number;
    points?: number;
  };
  perSet?: { colors: readonly CardColor[]; points: number };
  /** What needs one resource fewer. */
  rebate?: CardColor | 'stage';
  /** What earns two coins each time, from now on. */
  bonusOn?: 'chain' | 'yellow' | 'victory';
  /** What every other player owes the bank. */
  loss?: number | 'perVictory';
  power?: Power;
}

export const STARTING_COINS = { withLeaders: 6, withoutLeaders: 3 };
export const DISCARD_COINS = 3;
/** What a neighbour asks for one resource. */
export const TRADE_PRICE = 2;
export const BONUS_COINS = 2;
export const HAND_SIZE = 7;
export const LEADER_HAND_SIZE = 4;
export const TURNS = 6;
export const AGES = 3;

export const victoryPoints = (age: number): number => 2 * age - 1;

/** A cost, from how many of each resource it takes. */
export function costOf(amounts: Partial<Record<Resource, number>>): Resource[] {
  return RESOURCES.flatMap((resource) => Array<Resource>(amounts[resource] ?? 0).fill(resource));
}

export const makes = (...units: Resource[]): Effect => ({ makes: units.map((unit) => [unit]) });
export const makesOneOf = (...options: Resource[]): Effect => ({ makes: [options] });

export function pointsPer(
  points: number,
  of: 'own' | 'neighbours' | 'all',
  ...each: Countable[]
): Effect {
  return { per: { each, of, points } };
}
