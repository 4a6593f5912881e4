import type { ObjectEntries } from 'valibot';
import type { Phrasebook } from '../../src/catalogue/language/phrasebook';
import type { Action } from '../../src/protocol/action';
import type { GameKey } from '../../src/protocol/games';
import type { TableOptions } from '../../src/protocol/options';
import type { StandingOrder } from '../../src/protocol/standingOrder';
import type { GameState } from '../../src/protocol/state';
import type { Objection } from './objection';
import type { Random } from './random';
import type { Placing } from './ranking';
import type { SearchRules } from './search';
import type { Share } from './sharing';
import type { GameCore, PlayerIdentity } from './state';

/** A game's own part of a wire state. The table adds actions, seats, the journal and results. */
export type View<W extends GameState> = Omit<W, 'actions' | 'log' | 'awaited' | 'results'>;

/** Chooses a move from what its seat was sent, as a browser would. */
export type Bot<W extends GameState = GameState, A extends Action = Action> = (
  state: W,
  userId: string,
  random: Random,
) => A;

/** What undo must know of a game. */
export interface UndoRules<S extends GameCore = GameCore, A extends Action = Action> {
  /**
   * The decks and the others' secrets, as plain JSON. A move that changes any of it, or that uses
   * the generator, is taken to have shown the seat something, and is final.
   */
  hiddenFrom(state: S, seat: number): unknown;
  /** Whether the seat's next move goes on with a play. By default, each move is a whole play. */
  continuesPlay?(state: S, seat: number): boolean;
  /** Whether a move gives up the play under way, and so leaves nothing to take back. */
  cancelsPlay?(action: A): boolean;
  /** The turns in which all choose at once, in secret. */
  secretChoices?: {
    areOpen(state: S): boolean;
    /** `state` without what the seat has chosen since `earlier`. The others' choices stay. */
    withdraw(state: S, earlier: S, seat: number): S;
  };
}

/** A game's standing order: a move that a seat leaves to be made for it. */
export interface OrderRules<S extends GameCore = GameCore, A extends Action = Action> {
  /** What the seat may order now. An order lapses when this is undefined, or has another id. */
  terms(state: S, seat: number): Pick<StandingOrder, 'orderId' | 'least' | 'most'> | undefined;
  /** The offer that the order takes up. Undefined leaves this decision to the player. */
  choose(offers: A[], amount: number | undefined): A | undefined;
}

/** The games of a server, by key. */
export type Games = ReadonlyMap<string, Rules>;

/** A game's rules: pure functions of its state `S`, speaking actions `A` and wire states `W`. */
export interface Rules<
  S extends GameCore = GameCore,
  A extends Action = Action,
  W extends GameState = GameState,
> {
  key: GameKey;
  /** The version of `S`. Raising it takes an `upgrade`. */
  version: number;
  upgrade?(state: unknown, fromVersion: number): S;
  /** Words the phrases of the journal, the offers, the objections and the results. */
  phrasebook: Phrasebook;
  /** `players` are in seat order. `options` fit the game's schema, and one left out is its default. */
  setUp(players: PlayerIdentity[], random: Random, options?: TableOptions): S;
  /** What the seat may do now, with `ok: false` on choices shown only to say why not. Texts are `phrases`. */
  offers(state: S, seat: number): A[];
  /** The fields of an offer that the player fills in. No other field is read from a client. */
  inputs?(offer: A): ObjectEntries | undefined;
  /** `action` is an allowed offer with well-typed inputs, which the rules must still judge. */
  play(state: S, seat: number, action: A): S | Objection;
  /**
   * The only way out of the state. `viewer` is null for the public. A costly part that is the same
   * for everyone may go through `share`, as a function that is declared once.
   */
  view(state: S, viewer: number | null, share?: Share): View<W>;
  round(state: S): number;
  /** A seat's points as the game stands, secrets included. Asked as each round ends, for a chart. */
  points?(state: S, seat: number): number;
  /** Undefined until the game is over. */
  results(state: S): Placing[] | undefined;
  /** What to keep beside a seat's final score, for the statistics. */
  statistics?(state: S, seat: number): object;
  /** Without it, no move can be taken back. */
  undo?: UndoRules<S, A>;
  order?: OrderRules<S, A>;
  /** Without it, every bot is `easy`. */
  search?: SearchRules<S, A>;
  /** The `easy` bot. */
  bot(state: W, userId: string, random: Random): A;
}
