import * as v from 'valibot';
import { type Action, idSchema } from './action';
import { botLevelSchema } from './bots';
import type { ChatDraft, ChatMessage } from './chat';
import { type ColorName, colorSchema } from './colors';
import type { Looking } from './notices';
import { tableOptionsSchema } from './options';
import type { Outcome, Refusal } from './outcome';
import { type MyTables, type Pace, tempoEntries } from './pace';
import type { Patch } from './patch';
import type { OrderRequest } from './standingOrder';
import type { GameState } from './state';

export const ANNOUNCE_DELAY_MS = 1000;
/** The `table` of a handshake's query when the socket only wants the lobby. */
export const NO_TABLE = 'none';

export const identitySchema = v.object({
  /** `MONITOR` is added: it gets the public view. */
  type: v.picklist(['PLAYER', 'MONITOR']),
  gameId: v.string(),
  userId: v.optional(idSchema),
  username: v.optional(v.string()),
  color: v.nullish(colorSchema),
  position: v.nullish(v.pipe(v.number(), v.integer())),
  /** Added: opens a private table. */
  invite: v.optional(v.string()),
});
export type Identity = v.InferOutput<typeof identitySchema>;

/** Added: what a host changes before the start. What is left out stays as it is. */
export const arrangementSchema = v.object({
  seats: v.optional(v.pipe(v.number(), v.integer())),
  private: v.optional(v.boolean()),
  options: v.optional(tableOptionsSchema),
  ...tempoEntries,
});
export type Arrangement = v.InferOutput<typeof arrangementSchema>;

export const undoSchema = v.nullish(v.object({ undoId: v.optional(v.string()) }));

export const seatSchema = v.object({ userId: v.string() });

export const levelChoiceSchema = v.object({ ...seatSchema.entries, level: botLevelSchema });
export type LevelChoice = v.InferOutput<typeof levelChoiceSchema>;

/** Added: the move is one of the viewer's offers with its inputs filled in, ready to be sent. */
export type HintOutcome = { ok: true; action: Action } | Refusal;

/** The ids of the tables that can be joined, by game key. */
export type LobbyGames = Record<string, string[]>;

export interface TableSummary {
  gameId: string;
  gamekey: string;
  status: 'open' | 'playing';
  /** The creator's name; missing when a television hosts the table. */
  host?: string;
  replay?: boolean;
  pace?: Pace;
  turnLimitMs?: number;
  seats: number;
  players: { username: string; color: ColorName }[];
}

/** Added: what the lobby shows beside `games`. */
export interface LobbyTables {
  tables: TableSummary[];
  /** The games for which a table can be created. */
  gamekeys: string[];
}

export type Acknowledge = (outcome: Outcome) => void;

export interface ServerEvents {
  games: (games: LobbyGames) => void;
  tables: (tables: LobbyTables) => void;
  state: (state: GameState, sequence?: number) => void;
  patch: (patch: Patch, sequence: number) => void;
  state_intro: (state: GameState) => void;
  chat: (message: ChatMessage) => void;
  my_tables: (tables: MyTables) => void;
}

export interface ClientEvents {
  id: (identity: Identity, acknowledge?: Acknowledge) => void;
  action: (action: Action, acknowledge?: Acknowledge) => void;
  undo: (play: { undoId?: string }, acknowledge?: Acknowledge) => void;
  order: (request: OrderRequest, acknowledge?: Acknowledge) => void;
  hint: (acknowledge: (outcome: HintOutcome) => void) => void;
  start: (acknowledge?: Acknowledge) => void;
  handover: (seat: { userId: string }, acknowledge?: Acknowledge) => void;
  leave: (table: { gameId?: string }, acknowledge?: Acknowledge) => void;
  configure: (arrangement: Arrangement, acknowledge?: Acknowledge) => void;
  addBot: (acknowledge?: Acknowledge) => void;
  botLevel: (choice: LevelChoice, acknowledge?: Acknowledge) => void;
  remove: (seat: { userId: string }, acknowledge?: Acknowledge) => void;
  renew: (acknowledge?: Acknowledge) => void;
  share: (acknowledge?: Acknowledge) => void;
  looking: (page: Looking, acknowledge?: Acknowledge) => void;
  alive: (acknowledge: Acknowledge) => void;
  chat: (draft: ChatDraft, acknowledge?: Acknowledge) => void;
  resync: (acknowledge?: Acknowledge) => void;
  rematch: (acknowledge?: (outcome: Outcome & { gameId?: string }) => void) => void;
}

export const CODE_LENGTH = 5;

/** What can be typed for an invitation, or for a public table's id. */
export function codeOf(inviteOrId: string): string {
  return inviteOrId.slice(0, CODE_LENGTH);
}
