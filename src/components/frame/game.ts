import type { ComponentType } from 'react';
import type { Action, Id } from '../../protocol/action';
import type { GameKey } from '../../protocol/games';
import type { GameState } from '../../protocol/state';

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

/** The id of the tab that the frame adds for a game's `Board`. */
export const BOARD_TAB = 'board';

export interface ConsultTab<S extends GameState> {
  /** Tells the tab from the others, whatever its wording. Its label by default. */
  id?: string;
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
  /** Draws the `card` of a journal entry, at the `--card-width` around it. */
  JournalCard?: ComponentType<{ id: Id }>;
  /** A line of the viewer's resources, above both the panel and the consult tabs. */
  Strip?: ComponentType<ViewProps<S>>;
  /** The id, or else the label, of the consult tab that is open at first; the first by default. */
  openingTab?: string;
  /** Turns JOUER green while the viewer has actions. */
  greenWhenPlaying?: boolean;
  /** What a score counts, in the plural. "points" by default. */
  scoreUnit?: string;
  /** Gives up on a socket that has not connected this long after the screen opened. */
  connectionCheckMs?: number;
}
