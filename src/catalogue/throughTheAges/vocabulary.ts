/** The language in which cards are written. The rules interpret it, and screens put it into words. */
import type { Goods } from '../../protocol/throughTheAges';

/** 0 is age A. */
export type Level = 0 | 1 | 2 | 3;

/** A figure for 2, 3 and 4 players. */
export type ByPlayers = readonly [number, number, number];

export const GROUPS = {
  production: ['farm', 'mine'],
  urban: ['lab', 'temple', 'arena', 'library', 'theater'],
  unit: ['infantry', 'cavalry', 'artillery', 'air'],
} as const;
export type Group = keyof typeof GROUPS;
/** A kind of building or unit. */
export type Branch = (typeof GROUPS)[Group][number];

/** What a card or a worker adds for as long as it is in play. The first four are produced each turn. */
export const STATS = [
  'food',
  'resources',
  'science',
  'culture',
  'strength',
  'happiness',
  'colonisation',
  'civilActions',
  'militaryActions',
  'handLimits',
  'yellowTokens',
  'blueTokens',
] as const;
export type Stat = (typeof STATS)[number];
export type Stats = Partial<Record<Stat, number>>;

/** The ways in which a card bends a rule for its owner. */
export interface Traits {
  /** Off an urban building, but never more than its level. */
  urbanDiscount?: number;
  /** Wonder stages for one action. */
  stagesAtOnce?: number;
  populationDiscount?: number;
  /** Civil actions off a leader in the row. */
  leaderDiscount?: number;
  /** Science off a theater's technology. */
  theaterDiscount?: number;
  /** Science and resources off theaters with a library, and off libraries with a theater. */
  pairDiscount?: number;
  /** How many military cards may be discarded for 1 each when colonising. */
  colonyDiscards?: number;
  /** One more happy face from each other building or card that gives some. */
  spreadsJoy?: true;
  /** The best staffed mine produces one more token. */
  doublesMine?: true;
  /** Labs produce their level in resources. */
  labsProduce?: true;
  noWonderSurcharge?: true;
  /** Once in the game. */
  secondPolitics?: true;
  infantryAsCavalry?: true;
  /** Sees the next event as the politics phase begins. */
  foresight?: true;
  /** A revolution spends the military actions, and not the civil ones. */
  militaryRevolution?: true;
  /** Cannot attack, and costs twice the actions to attack. */
  pacifist?: true;
  /** When replaced, may give a wonder a happy face instead of giving back an action. */
  leavesFace?: true;
  /** Nobody may declare war on the owner. */
  sheltered?: true;
  /** Science off each technology, for which the pact's partner pays 1. */
  sharedResearch?: number;
}

/** What can be counted in a civilisation from its cards alone. */
export type Holding =
  | 'units'
  | 'unitKinds'
  | 'infantryAndArtillery'
  | 'farmsAndMines'
  | 'urbanBuildingsAndUnits'
  | 'labs'
  | 'labLevels'
  /** The highest level among labs and libraries. */
  | 'bestLabLevel'
  | 'theaters'
  | 'bestTheaterCulture'
  | 'libraryTheaterPairs'
  | 'templeAndGovernmentFaces'
  | 'templeTheaterAndWonderFaces'
  | 'colonies'
  /** One more than the colonies, if there is any. */
  | 'coloniesAndOne'
  | 'urbanLevels'
  | 'unitAndArenaLevels'
  /** The government counts as a technology in these three. */
  | 'technologyLevels'
  | 'governmentAndSpecialLevels'
  | 'topTechnologies'
  /** Kinds of unit, kinds of urban building and special technologies. */
  | 'variety'
  /** 5, 4, 3 or 2 for each completed wonder, the oldest first. */
  | 'wonderRenown'
  /** The completed wonders of the pact's partner. */
  | 'partnerWonders';

/** What an effect can count: also figures, rivals, and the margin of a war. A condition is 1 or 0. */
export type Count =
  | Holding
  | 'cultureRate'
  | 'scienceRate'
  | 'food'
  | 'happiness'
  | 'discontent'
  | 'civilTotal'
  | 'militaryTotal'
  /** Rounded up. */
  | 'halfDiscontent'
  | 'contentWorkersOverTen'
  | 'farmOutput'
  | 'mineOutput'
  | 'lowestRate'
  | 'theaterAndLibraryCulture'
  /** The culture, science and strength of urban buildings. */
  | 'urbanOutput'
  | 'hasFoodSurplus'
  | 'isAmongTwoStrongest'
  | 'strongerRivals'
  | 'moreCulturedRivals'
  | 'margin'
  /** Rounded down. */
  | 'marginFifths';

/** `goods`, times (`per` + `plus`), times `byPlayers`. */
export interface Amount {
  goods: Goods;
  per?: Count;
  plus?: number;
  byPlayers?: ByPlayers;
}

/** `enlist` is `grow` and `build` in one; `convert` upgrades any urban building to a theater. */
export type Deed = 'grow' | 'build' | 'upgrade' | 'develop' | 'stage' | 'enlist' | 'convert';

/** One action that a card lets its player make, for no action beyond the card's own. */
export interface Grant {
  deeds: readonly Deed[];
  /** What may be built or upgraded. */
  groups?: readonly Group[];
  /** The one technology that may be built on. */
  only?: string;
  /** Off the food, the resources or the science. */
  discount?: number;
  isFree?: true;
}

/** `take` and the effects after it act on a rival: the victim of an attack, or the one an event names. */
export type Effect =
  | ({ kind: 'gain' } & Amount)
  | ({ kind: 'lose' } & Amount)
  /** Any mix of food and resources. */
  | { kind: 'mix'; way: 'gain' | 'lose' | 'take'; count: number }
  | { kind: 'either'; gains: readonly Goods[] }
  | { kind: 'may'; grant: Grant }
  /** One spent civil action comes back. */
  | { kind: 'refund' }
  | { kind: 'produce'; steps: readonly ProductionStep[] }
  /** Culture by rank: see `RANK_POINTS`. */
  | { kind: 'rank'; by: 'scienceRate' | 'strength' }
  /** One of the player's own farms, mines or urban buildings. */
  | { kind: 'destroyBuilding' }
  | { kind: 'loseColony' }
  /** A completed wonder of age A or I. */
  | { kind: 'ruinWonder' }
  | { kind: 'loseOldLeader' }
  | { kind: 'retireLeader' }
  /** A territory in hand becomes a colony. */
  | { kind: 'settle' }
  /** Cards from the row, worth so many civil actions. It costs the next politics phase. */
  | { kind: 'shop'; budget: number }
  | ({ kind: 'take' } & Amount)
  | { kind: 'inflict'; goods: Goods }
  /** One urban building of at most each level. `loots`: for half their cost in resources. */
  | { kind: 'raze'; levels: readonly Level[]; loots?: true }
  | { kind: 'annex' }
  /** The leader or the unfinished wonder, for so much culture a level. */
  | { kind: 'infiltrate'; culture: number }
  /** The war's margin, in science and special technologies. */
  | { kind: 'lootScience' };

export const PRODUCTION_STEPS = ['corruption', 'farms', 'consumption', 'mines'] as const;
export type ProductionStep = (typeof PRODUCTION_STEPS)[number];

/** `eachTurn` also fires as its card comes into play, and `leaving` at the end of the game. */
export type Trigger =
  'takeTechnology' | 'develop' | 'revolution' | 'eachTurn' | 'turnEnd' | 'leaving';

/** A power that its owner chooses to use. */
export interface Ability {
  phase: 'politics' | 'actions';
  /** Else once a turn. */
  isRepeatable?: true;
  price?: Goods;
  grant?: Grant;
  effects?: readonly Effect[];
  /** At the end of a turn in which it was not used. */
  otherwise?: readonly Effect[];
}

/** What a card does while it is in play. */
export interface Powers {
  stats?: Stats;
  bonuses?: readonly { stats: Stats; per: Holding }[];
  traits?: Traits;
  triggers?: Partial<Record<Trigger, readonly Effect[]>>;
  ability?: Ability;
}

/** "Two" is one with two players. Only `happiest` and `mostDiscontent` include all who tie. */
export type Who =
  | 'everyone'
  | 'strongest'
  | 'weakest'
  | 'twoStrongest'
  | 'twoWeakest'
  | 'mostCulture'
  | 'leastCulture'
  /** The player with the most culture, if among the two weakest. */
  | 'mostCultureIfWeak'
  | 'happiest'
  | 'mostDiscontent';

export interface Clause {
  who: Who;
  on?: 'weakest' | 'eachRival';
  effects: readonly Effect[];
}

interface Printed<Kind extends string> {
  kind: Kind;
  id: string;
  /** Its name's key. The same card in several ages has one name, and an id for each. */
  name: string;
  level: Level;
  copies: ByPlayers;
}

export interface Technology extends Printed<'technology'> {
  branch: Branch;
  group: Group;
  science: number;
  /** In resources, for one worker. */
  cost: number;
  output: Stats;
}

export interface Government extends Printed<'government'>, Powers {
  science: number;
  revolutionScience: number;
  urbanLimit: number;
}

export interface Special extends Printed<'special'>, Powers {
  /** A civilisation keeps one of each. */
  field: 'law' | 'warfare' | 'exploration' | 'construction';
  science: number;
}

export interface Wonder extends Printed<'wonder'>, Powers {
  stages: readonly number[];
  /** Once, when it is completed. */
  effects?: readonly Effect[];
  /** Civil actions off, in the row, in a turn in which a leader was replaced. */
  mourningDiscount?: number;
}

export type Leader = Printed<'leader'> & Powers;

export interface ActionCard extends Printed<'action'> {
  grant?: Grant;
  /** After the grant's action. */
  effects?: readonly Effect[];
}

export interface Tactic extends Printed<'tactic'> {
  army: { infantry: number; cavalry: number; artillery: number };
  bonus: number;
  /** Missing where no unit can be two levels older. */
  outdated?: number;
}

export interface Attack<Kind extends 'aggression' | 'war'> extends Printed<Kind> {
  actions: number;
  /** The winner's. */
  effects: readonly Effect[];
}

export interface Bonus extends Printed<'bonus'> {
  defence: number;
  colonisation: number;
}

export interface Pact extends Printed<'pact'> {
  a: Powers;
  b: Powers;
  /** A truce forbids attacks between the two, and a fragile pact ends with one. */
  bond?: 'truce' | 'fragile';
  /** Strength for the one who attacks the other. */
  attackBonus?: number;
}

export interface Territory extends Printed<'territory'>, Powers {
  /** Once, when it is colonised. */
  gain: Goods;
}

export interface AgesEvent extends Printed<'event'> {
  clauses: readonly Clause[];
  /** In place of `clauses`, once the last age's cards have run out. */
  finalClauses?: readonly Clause[];
}

export type CivilCard = Technology | Government | Special | Wonder | Leader | ActionCard;
export type MilitaryCard =
  Tactic | Attack<'aggression'> | Attack<'war'> | Bonus | Pact | Territory | AgesEvent;
export type Card = CivilCard | MilitaryCard;
export type CardKind = Card['kind'];
export type CardOf<Kind extends CardKind> = Extract<Card, { kind: Kind }>;
