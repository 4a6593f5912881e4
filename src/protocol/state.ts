import * as v from 'valibot';
import { type Action, actionSchema, idSchema } from './action';
import { botLevelSchema } from './bots';
import { colorSchema } from './colors';
import { tableOptionsSchema } from './options';
import { tempoEntries } from './pace';
import { phraseSchema } from './phrase';
import { standingOrderSchema } from './standingOrder';

export const INTRO = 'INTRO';
/** Added: the last phase of every game. */
export const GAME_OVER = 'GAME_OVER';
export const LOG_LENGTH = 50;

export const networkPlayerSchema = v.object({
  userId: idSchema,
  username: v.string(),
  color: v.nullish(colorSchema),
  position: v.nullish(v.number()),
  /** Added: a bot plays this seat. */
  bot: v.optional(v.boolean()),
  /** Added: how well that bot plays. Left out, it is `easy`. */
  level: v.optional(botLevelSchema),
  /** Added: the bot plays for a person, since the journal entry of this id. */
  replacedAt: v.optional(v.number()),
  /** Added: that person has not left, and takes the seat back on return. */
  away: v.optional(v.boolean()),
  /** Added: gone for so long that the others may hand the seat to a bot. */
  absent: v.optional(v.boolean()),
  /** Added: has the table open, on any device. */
  connected: v.optional(v.boolean()),
  /** Added, before a rematch: the seat is kept for them, and they have not come yet. */
  expected: v.optional(v.boolean()),
  /** Added: seated by the invitation alone. */
  guest: v.optional(v.boolean()),
});
export type NetworkPlayer = v.InferOutput<typeof networkPlayerSchema>;

export const logEntrySchema = v.object({
  id: v.number(),
  /** Who did it. The sentence then follows their name. */
  userId: v.optional(v.string()),
  /** The sentence, cut so that every second part is emphasised. */
  parts: v.array(v.string()),
  /** What `parts` say. */
  phrase: v.optional(phraseSchema),
  /** Who it was done to. */
  targets: v.optional(v.array(v.string())),
  /** The card it is about. */
  card: v.optional(idSchema),
});
export type LogEntry = v.InferOutput<typeof logEntrySchema>;

/** Whether an entry says that a play, or a secret choice, was taken back. */
export const tellsOfUndo = (entry: { id: number; phrase?: LogEntry['phrase'] }): boolean =>
  entry.phrase?.key === 'table.undo' || entry.phrase?.key === 'table.undoChoice';

const scoreLineSchema = v.object({
  label: v.string(),
  /** What `label` says. */
  phrase: v.optional(phraseSchema),
  value: v.number(),
});

export const resultSchema = v.object({
  userId: v.string(),
  username: v.string(),
  position: v.number(),
  score: v.number(),
  /** The player left before the end, and is last whatever the bot scored. */
  left: v.optional(v.boolean()),
  /** Only in a solo game: whether its goal was reached. */
  won: v.optional(v.boolean()),
  /** What makes up the score or breaks a tie, in the order shown. */
  breakdown: v.optional(v.array(scoreLineSchema)),
  /** At the end of each of the last rounds, usually all. The last is the score. */
  points: v.optional(v.array(v.number())),
  /** How many the game lasted. */
  rounds: v.optional(v.number()),
  /** From the game's start to its last move. */
  durationMs: v.optional(v.number()),
  /** Unrounded, for a person whom the game rated. */
  rating: v.optional(v.object({ before: v.number(), after: v.number() })),
});
export type Result = v.InferOutput<typeof resultSchema>;

const unratedReasonSchema = v.picklist(['private', 'guest', 'solo', 'options', 'hints']);
export type UnratedReason = v.InferOutput<typeof unratedReasonSchema>;

export const tableInfoSchema = v.object({
  gameId: v.string(),
  seats: v.number(),
  /** Whether the viewer may send `start`. */
  canStart: v.optional(v.boolean()),
  /** Everyone has left, and the server is about to close the socket. */
  closed: v.optional(v.boolean()),
  /** With `closed`: it was an admin who closed it. */
  byAdmin: v.optional(v.boolean()),
  /** To an onlooker: the table has no public view, and this state will not change. */
  seatsOnly: v.optional(v.boolean()),
  /** The rules failed, and the table takes no more moves. */
  halted: v.optional(v.boolean()),
  /** The host has taken the viewer's seat away, and the server is about to close the socket. */
  removed: v.optional(v.boolean()),
  /** Missing when a television hosts the table. */
  hostId: v.optional(v.string()),
  private: v.optional(v.boolean()),
  /** For its players until the start, and for its television until the end. */
  invite: v.optional(v.string()),
  /** Until the start: the levels of the bots that would take the free seats, in turn. */
  bots: v.optional(v.array(botLevelSchema)),
  /** Its players may send `chat`. */
  hasChat: v.optional(v.boolean()),
  /** Every option of the game. */
  options: v.optional(tableOptionsSchema),
  ...tempoEntries,
  /** With a turn limit: when each awaited person's time runs out, by user id. */
  deadlines: v.optional(v.record(v.string(), v.number())),
  /** Beside `deadlines`: the server's clock as the state left. */
  now: v.optional(v.number()),
  /** Whether the viewer may send `undo`. */
  canUndo: v.optional(v.boolean()),
  /** Beside `canUndo`. Sent back with `undo`, it makes a repeated message take back one play only. */
  undoId: v.optional(v.string()),
  order: v.optional(standingOrderSchema),
  /** Whether the viewer may send `hint`, whenever they are awaited. */
  hints: v.optional(v.boolean()),
  /** Why the game moves no rating and no statistic. */
  unrated: v.optional(unratedReasonSchema),
  /** Once a player has asked for one: its table, who has sat down, and for a television its invitation. */
  rematch: v.optional(
    v.object({ gameId: v.string(), ready: v.array(v.string()), invite: v.optional(v.string()) }),
  ),
});
export type TableInfo = v.InferOutput<typeof tableInfoSchema>;

/** The fields that the states of every game share, but for `actions`. */
export const stateEntries = {
  /** The viewer's phase. */
  state: v.string(),
  networkPlayers: v.optional(
    v.union([v.array(networkPlayerSchema), v.record(v.string(), networkPlayerSchema)]),
  ),
  takenColor: v.optional(v.array(colorSchema)),
  takenPosition: v.optional(v.array(v.number())),
  // The rest is added by the simulator.
  table: v.optional(tableInfoSchema),
  awaited: v.optional(v.array(v.string())),
  log: v.optional(v.array(logEntrySchema)),
  results: v.optional(v.array(resultSchema)),
};

export const stateSchema = v.object({
  ...stateEntries,
  actions: v.optional(v.record(v.string(), v.array(actionSchema))),
  board: v.optional(v.unknown()),
});

export type GameState<A extends Action = Action> = Omit<
  v.InferOutput<typeof stateSchema>,
  'actions'
> & { actions?: Record<string, A[]> };

export function actionsOf<A extends Action>(state: GameState<A>, userId: string): A[] {
  const actions = state.actions?.[userId];
  return Array.isArray(actions) ? actions : [];
}

export function playersOf(state: GameState): NetworkPlayer[] {
  return Object.values(state.networkPlayers ?? []);
}

export function playerOf(state: GameState, userId: unknown): NetworkPlayer | undefined {
  return playersOf(state).find((player) => String(player.userId) === String(userId));
}
