import { at } from '../../../src/catalogue/lists';
import type { Options } from '../../../src/catalogue/terraforming/options';
import type { OwnMove } from '../../../src/catalogue/terraforming/ownMoves';
import type {
  Effect,
  Metal,
  Parameter,
  Tag,
  TileType,
} from '../../../src/catalogue/terraforming/vocabulary';
import type { Goods, TerraformingBoard } from '../../../src/protocol/terraforming';
import type { GameCore, PlayerIdentity } from '../../engine/state';
import { type HasTasks, queueNext } from '../../engine/tasks';

export interface PlayedCard {
  id: string;
  /** Only on a card that holds resources. */
  resources?: number;
  /** Its action was used this generation. */
  used?: boolean;
}

export interface Player extends PlayerIdentity {
  /** What the player has yet to choose, while all choose at once. */
  choosing?: 'CORPO_CHOICE' | 'PRELUDE' | 'DRAFT' | 'END_DRAFT';
  /** Dealt, then only the one kept, until it is revealed. */
  corporations: string[];
  /** Dealt, then those kept and not played yet. */
  preludes: string[];
  /** The cards to draft from. */
  packet: string[];
  /** The cards that may be bought. */
  drafted: string[];
  hand: string[];
  /** The corporation comes first. */
  played: PlayedCard[];
  /** An event leaves only its event tag. */
  tags: Partial<Record<Tag, number>>;
  rating: number;
  stock: Goods;
  production: Goods;
  passed: boolean;
  hasRaisedRating: boolean;
  owesFirstAction: boolean;
  nextCard?: Favour;
  /** How many resources were ever put on the player's cards. */
  resourcesStored: number;
}

/** What makes one card easier to play. */
export interface Favour {
  discount?: number;
  slack?: number;
}

export interface Tile {
  type: TileType;
  /** An ocean has none, nor has a neutral tile. */
  owner?: number;
  /** The card that placed it. */
  card?: string;
}

export interface Price {
  cost: number;
  /** M€ by default. */
  inHeat?: boolean;
  /** The project being played, whose tags open other means. */
  card?: string;
  metal?: Metal;
  /** The M€ that must be left afterwards, for a tile whose only cell has a price. */
  reserve?: number;
}

export const ORDER_KINDS = [
  'play',
  'activate',
  'heat',
  'plant',
  'project',
  'milestone',
  'award',
] as const;
/** A move of the turn menu that goes through a bill. It is stored with it, so its shape is versioned. */
export type Order = OwnMove<(typeof ORDER_KINDS)[number]>;

/** A card's effect, or a step that the rules add. */
export type Step =
  | Effect
  /** Nothing of `order` has happened yet, so a bill that has one can be cancelled. */
  | { kind: 'bill'; price: Price; order?: Order; cell?: string }
  | { kind: 'keep'; cards: string[]; count: number }
  | { kind: 'buy'; cards: string[] }
  | { kind: 'pickPrelude'; cards: string[] }
  | { kind: 'playPreludes' }
  | { kind: 'govern' };

/** Who is acting, and through which card. */
export interface Origin {
  seat: number;
  source?: string;
  /** The card whose playing fired the trigger. */
  cause?: string;
}

export interface Task<K extends Step['kind'] = Step['kind']> extends Origin {
  step: Step & { kind: K };
}

export interface Terraforming extends GameCore, HasTasks<Task> {
  options: Options;
  players: Player[];
  generation: number;
  stage: TerraformingBoard['stage'];
  first: number;
  active: number;
  actionsTaken: number;
  parameters: Record<Parameter, number>;
  tiles: Record<string, Tile>;
  claims: Record<string, number>;
  lastCell?: string;
  /** The owner of each city away from Mars, by card. */
  colonies: Record<string, number>;
  milestones: Record<string, number>;
  awards: Record<string, number>;
  /** Cards are drawn from the end. */
  deck: string[];
  discards: string[];
  preludeDeck: string[];
  /** Only in a bot's imagined world: the seat that plays on while the others pass, and the end it expects. */
  rehearsal?: { seat: number; lastGeneration: number };
}

export function playerAt(state: Terraforming, seat: number): Player {
  return at(state.players, seat);
}

export function isSolo({ players }: Terraforming): boolean {
  return players.length === 1;
}

/** What happens meanwhile is nobody's doing, and earns nothing. */
export function isGoverning({ stage }: Terraforming): boolean {
  return stage === 'government';
}

export function startingProduction({ corporateEra }: Options): number {
  return corporateEra ? 0 : 1;
}

export function inPlay(player: Player, id: string | undefined): PlayedCard | undefined {
  return player.played.find((card) => card.id === id);
}

/** For the steps that only a card has. */
export function sourceOf({ source }: Origin): string {
  if (source === undefined) throw new Error('the step comes from no card');
  return source;
}

/** Puts steps ahead of everything that is waiting. */
export function doNext(
  draft: Terraforming,
  { seat, source, cause }: Origin,
  steps: readonly Step[],
): void {
  queueNext<Task>(draft, { seat, ...(source && { source }), ...(cause && { cause }) }, steps);
}
