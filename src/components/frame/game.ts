import type { ComponentType } from 'react';
import type { Action, Id } from '../../protocol/action';
import type { GameKey } from '../../protocol/games';
import type { OrderRequest, StandingOrder } from '../../protocol/standingOrder';
import { GAME_OVER, type GameState } from '../../protocol/state';
import type { Catalogue } from '../language/catalogue';
import type { Guide } from '../lighting/guide';

export interface ViewProps<S extends GameState = GameState> {
  /** The last state received. */
  state: S;
  /** Who is looking. A spectator's id is in none of the state's lists. */
  userId: string;
}

export interface PanelProps<
  S extends GameState = GameState,
  A extends Action = Action,
> extends ViewProps<S> {
  /** The viewer's offers. */
  actions: A[];
  /** Reports an offer, with its inputs filled in. The frame asks for confirmation. */
  onChoose: (action: A) => void;
}

export interface QuestionProps<
  S extends GameState = GameState,
  A extends Action = Action,
> extends ViewProps<S> {
  /** The action about to be sent. */
  action: A;
}

/** A wide table is drawn on every turn: `actions` is empty while the viewer waits or watches. */
export type TableProps<S extends GameState = GameState, A extends Action = Action> = PanelProps<
  S,
  A
> & {
  /** The action that the confirmation is asking about. */
  chosen?: A;
};

export interface OrderProps<S extends GameState = GameState> extends ViewProps<S> {
  /** The state's `table.order`. */
  order: StandingOrder;
  /** Places, changes or withdraws it. Any confirmation has been given. */
  onOrder: (request: OrderRequest) => void;
}

export type SoundName = 'card' | 'piece' | 'coins' | 'war' | 'fanfare';

export interface MotionProps<S extends GameState = GameState> extends ViewProps<S> {
  /** The state before this one. Undefined while catching up, when nothing moves. */
  before: S | undefined;
  onSound?: (name: SoundName) => void;
}

/** The id of the tab that the frame adds for a game's `Board`. */
export const BOARD_TAB = 'board';

export interface ConsultTab<S extends GameState> {
  /** Tells the tab from the others, whatever its wording. Its label by default. */
  id?: string;
  /** In French. In another language, the message `tab.<id>` of the game's catalogue. */
  label: string;
  View: ComponentType<ViewProps<S>>;
  /** Shown always by default. */
  isShown?: (state: S, userId: string) => boolean;
  count?: (state: S, userId: string) => number | undefined;
}

/** All that the frame knows of a game. */
export interface Game<
  S extends GameState = GameState,
  A extends Action = Action,
  Phase extends string = string,
> {
  key: GameKey;
  /** Its messages, for the journal, refusals, results and tabs. Without them, these stay French. */
  catalogue?: Catalogue<unknown>;
  /** The names of the seats. Without them, the intro only waits. */
  positions?: readonly string[];
  panels: Record<Phase, ComponentType<PanelProps<S, A>>>;
  /** Draws every phase that `panels` lacks. Without it, such a phase shows the raw state. */
  DefaultPanel?: ComponentType<PanelProps<S, A>>;
  tabs: readonly ConsultTab<S>[];
  /** The text of the confirmation. */
  Question: ComponentType<QuestionProps<S, A>>;
  /** The PLATEAU, drawn when the state has a `board`. */
  Board?: ComponentType<ViewProps<S>>;
  /** Takes the place of `Board` on a television, where it has 992 × 688 px and nothing scrolls. */
  TelevisionBoard?: ComponentType<ViewProps<S>>;
  /** The whole game on a wide screen, when the state has a `board`. Usually `lazy`. */
  Table?: ComponentType<TableProps<S, A>>;
  /** Shows, over any screen, what changed from one state to the next. Usually `lazy`. */
  Motion?: ComponentType<MotionProps<S>>;
  /** The control of the game's standing order, drawn in each `OrderSlot`. Usually `lazy`. */
  Order?: ComponentType<OrderProps<S>>;
  /** Fetches what lights the controls of a move. Without it, nothing is lit. */
  loadGuide?: () => Promise<{ guide: Guide<S, A> }>;
  /** Draws the `card` of a journal entry, at the `--card-width` around it. */
  JournalCard?: ComponentType<{ id: Id }>;
  /** A line of the viewer's resources, above both the panel and the consult tabs. */
  Strip?: ComponentType<ViewProps<S>>;
  /** The id, or else the label, of the consult tab that is open at first; the first by default. */
  openingTab?: string;
  /** Turns JOUER green while the viewer has actions. */
  greenWhenPlaying?: boolean;
  /** What a score counts, in the French plural, unless the game's definition says. Points by default. */
  scoreUnit?: string;
  /** Gives up on a socket that has not connected this long after the screen opened. */
  connectionCheckMs?: number;
}

/** Undefined for the results, and for a phase that the game does not know. */
export function panelOf<S extends GameState, A extends Action>(
  game: Game<S, A>,
  phase: string,
): Game<S, A>['DefaultPanel'] {
  if (Object.hasOwn(game.panels, phase)) return game.panels[phase];
  return phase === GAME_OVER ? undefined : game.DefaultPanel;
}
