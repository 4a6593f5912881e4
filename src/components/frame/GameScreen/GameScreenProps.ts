import type { ReactNode } from 'react';
import type { Action } from '../../../protocol/action';
import type { Refusal } from '../../../protocol/outcome';
import type { OrderRequest } from '../../../protocol/standingOrder';
import type { GameState } from '../../../protocol/state';
import type { Language } from '../../language/contexts';
import type { RoomControls } from '../../room/WaitingRoom/WaitingRoom';
import type { CatchUpOfferProps } from '../CatchUpOffer/CatchUpOffer';
import type { Chat } from '../chat';
import type { DraftStore } from '../draft';
import type { Game, SoundName } from '../game';
import type { SeatChoice } from '../Intro/Intro';
import type { LanguageOfferProps } from '../LanguageOffer/LanguageOffer';
import type { NextGameProps } from '../NextGame/NextGame';

export interface GameScreenProps<S extends GameState, A extends Action> {
  /** The screens and words of what is being played, such as `megawatt`. */
  game: Game<S, A>;
  /** The last state received; undefined before the first. */
  state: S | undefined;
  /** Whose screen it is. An id that has no seat is a spectator's. */
  userId: string;
  /** While `reconnecting`, nothing can be sent. */
  connection?: 'online' | 'reconnecting';
  /** The server's last refusal. A new object shows its message and unlocks the panel. */
  refusal?: Refusal;
  /** Where Retour leads. */
  backHref?: string;
  /** Where the pictures of ids that the catalogue lacks are. */
  assetsBase?: string;
  /** Keeps a half-made selection across reloads. */
  drafts?: DraftStore;
  /** More settings for the table's menu. */
  menuExtras?: ReactNode;
  /** Adds the language switch, in the waiting room and the table's menu. */
  onLanguageChange?: (language: Language) => void;
  /** Adds a line that offers another language. */
  languageOffer?: LanguageOfferProps;
  /** Called once for each Oui. */
  onAction: (action: A) => void;
  /** Adds the undo button, unless the table has turned undo off. Given the state's `table.undoId`. */
  onUndo?: (undoId: string | undefined) => void;
  /** Adds the hint's button, when the state has `table.hints`. Resolves to the move, if one came. */
  onHint?: () => Promise<A | undefined>;
  /** Adds the control of a standing order, when the state has a `table.order`. */
  onOrder?: (request: OrderRequest) => void;
  /** Reads the server's clock. Without it, the time left stands still at the state's `table.now`. */
  serverTime?: () => number;
  /** Offered while the viewer waits, at a slow table. */
  nextGame?: NextGameProps;
  /** Adds a line about the moves that the viewer has missed. */
  catchUp?: CatchUpOfferProps;
  /** Given the position or the colour that the viewer picks before the start. */
  onSeat?: (choice: SeatChoice) => void;
  /** Offered only when the state says that the viewer may start. */
  onStart?: () => void;
  /** Leave it out for a server that has no `leave`. */
  onLeave?: () => void;
  /** Hands the seat of a player who has long been gone to a bot. */
  onHandOver?: (userId: string) => void;
  /** Turns the intro into a waiting room, at a table that has an invitation. */
  room?: RoomControls;
  /** Offered to a player who has someone to talk to. */
  chat?: Chat;
  /** Lights the controls that make this move, one after the other, while its `offerId` is on offer. */
  lit?: A;
  /** Starts with the rules open. */
  opensRules?: boolean;
  /** Offered when the rules cannot be fetched, unless `reconnecting`. It should reload the page. */
  onRetryRules?: () => void;
  /** Adds Rewatch to the results. */
  rewatchHref?: string;
  /** Adds Rematch to the results. */
  onRematch?: () => void;
  /** Draws each new state with no motion: for scrubbing through a replay. */
  skipsMotion?: boolean;
  /** Asks for the sound that goes with a move. */
  onSound?: (name: SoundName) => void;
  /** Shows the panels, but lets nothing be chosen: for watching a game again. */
  readOnly?: boolean;
  /** In a replay, the move that answered this decision, shown in place of its panel. Null if none did. */
  played?: A | null;
}
