import { at } from '../../../src/catalogue/lists';
import type { Options } from '../../../src/catalogue/throughTheAges/options/schema';
import type { Effect } from '../../../src/catalogue/throughTheAges/vocabulary';
import type { Civilisation, Goods } from '../../../src/protocol/throughTheAges';
import { type GameCore, type PlayerIdentity, seatsFrom } from '../../engine/state';
import { type HasTasks, queueNext } from '../../engine/tasks';

export const ACTION_KINDS = ['civilActions', 'militaryActions'] as const;
export type ActionKind = (typeof ACTION_KINDS)[number];
export const TOKEN_KINDS = ['yellowTokens', 'blueTokens'] as const;
export type TokenKind = (typeof TOKEN_KINDS)[number];

/** The lines of a final score. */
export const CULTURE_SOURCES = [
  'production',
  'wonders',
  'leaders',
  'actions',
  'colonies',
  'events',
  'conflicts',
  'famine',
] as const;
export type CultureSource = (typeof CULTURE_SOURCES)[number];

type Shown = Omit<Civilisation, 'figures' | 'armies' | 'militaryLevels' | 'hasResigned'>;

export interface Player extends PlayerIdentity, Shown {
  culture: number;
  cultureFrom: Partial<Record<CultureSource, number>>;
  science: number;
  idleWorkers: number;
  yellowBank: number;
  blueBank: number;
  /** All that the player owns, wherever they lie. */
  tokens: Record<TokenKind, number>;
  /** The unspent ones. */
  actions: Record<ActionKind, number>;
  /** What lasts until the end of the turn, extra actions included. */
  pools: Goods;
  /** What the cards in play gave when they were last counted: see `recount`. */
  granted: Record<ActionKind | TokenKind, number>;
  militaryHand: string[];
  /** The ages whose leader has been taken. */
  leaderLevels: number[];
  /** The tactic was played from hand, and is not common yet. */
  hasExclusiveTactic?: true;
  /** A bid shows what a hand can back, so undo counts them. */
  bidsMade: number;
  hadSecondPolitics?: true;
  skipsPolitics?: true;
  /** How many had resigned before. */
  resignedAfter?: number;
}

export interface Auction {
  bid: number;
  leader?: number;
  /** Those who have not passed, the next to speak first. */
  bidders: number[];
}

export interface Standoff {
  strength: number;
  against: number;
}

/** A card's effect, or a step that the rules add. */
export type Step =
  | Effect
  // A turn, in order.
  | { kind: 'refill'; sweeps: boolean }
  | { kind: 'resolveWar' }
  | { kind: 'openPolitics' }
  | { kind: 'politics'; isSecond?: true }
  | { kind: 'secondPolitics' }
  | { kind: 'openActions' }
  | { kind: 'actions' }
  | { kind: 'trimHand' }
  | { kind: 'closeTurn' }
  | { kind: 'production' }
  | { kind: 'passTurn' }
  | { kind: 'finish' }
  // What a move leads to.
  | { kind: 'reveal' }
  | { kind: 'discard'; count: number }
  | { kind: 'losePopulation' }
  | { kind: 'spendMargin'; left: number }
  | { kind: 'browse'; budget: number }
  | ({ kind: 'defend'; by: number } & Standoff)
  | { kind: 'consent'; pact: PactInPlay }
  | ({ kind: 'bid' } & Auction)
  | { kind: 'colonise'; bid: number };

/** Who is acting, through which card, and on whom. */
export interface Origin {
  seat: number;
  source?: string;
  target?: number;
  /** By how much a war was won. */
  margin?: number;
}

export interface Task<Kind extends Step['kind'] = Step['kind']> extends Origin {
  step: Step & { kind: Kind };
}

export interface PactInPlay {
  card: string;
  a: number;
  b: number;
  /** Who offered it. */
  by: number;
}

export interface PreparedEvent {
  card: string;
  /** Missing for those of age A. */
  by?: number;
}

/** What the active player has done since their turn began. */
export interface Turn {
  /** The action cards taken in the action phase, which must wait. */
  taken: string[];
  /** The cards whose once-a-turn power is spent. */
  used: string[];
  changedTactic?: true;
  replacedLeader?: true;
  seesEvent?: true;
}

/** Every deck is drawn from its end. */
export interface Ages extends GameCore, HasTasks<Task> {
  options: Options;
  players: Player[];
  round: number;
  age: number;
  lastRound?: number;
  isOver?: true;
  /** The seat that began the game. */
  first: number;
  active: number;
  turn: Turn;
  row: (string | null)[];
  civilDeck: string[];
  militaryDeck: string[];
  /** Face down, and of the current age. */
  discards: string[];
  /** The military cards of past ages that left the game unseen. */
  boxed: string[];
  /** The other cards that left it. */
  gone: string[];
  /** For how many players each age's decks were made. */
  dealtFor: number[];
  currentEvents: PreparedEvent[];
  futureEvents: PreparedEvent[];
  lastEvent?: string;
  commonTactics: string[];
  pacts: PactInPlay[];
  wars: { card: string; by: number; on: number }[];
}

export function playerAt(state: Ages, seat: number): Player {
  return at(state.players, seat);
}

export function seatOf({ players }: Ages, userId: string): number {
  return players.findIndex((player) => player.userId === userId);
}

export function userAt(state: Ages, seat: number): string {
  return playerAt(state, seat).userId;
}

/** Those who have not resigned, clockwise from the active seat unless another is given. */
export function seatsInPlay(state: Ages, start = state.active): number[] {
  return seatsFrom(state, start).filter(
    (seat) => playerAt(state, seat).resignedAfter === undefined,
  );
}

export function rivalsOf(state: Ages, seat: number): number[] {
  return seatsInPlay(state, seat).filter((other) => other !== seat);
}

export function startingSeat(state: Ages): number {
  return at(seatsInPlay(state, state.first), 0);
}

export function lastAgeOf({ options }: Ages): number {
  return options.length === 'short' ? 2 : 3;
}

export function isFinalAge(state: Ages): boolean {
  return state.age > lastAgeOf(state);
}

/** For the steps that only a card has. */
export function sourceOf({ source }: Origin): string {
  if (source === undefined) throw new Error('the step comes from no card');
  return source;
}

/** For the steps that act on a rival. */
export function targetOf({ target }: Origin): number {
  if (target === undefined) throw new Error('the step is aimed at nobody');
  return target;
}

export const doNext: (draft: Ages, origin: Origin, steps: readonly Step[]) => void =
  queueNext<Task>;
