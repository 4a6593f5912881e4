import * as v from 'valibot';
import type { ColorName } from './colors';

export const MIN_TURN_LIMIT_MS = 15_000;
export const MAX_TURN_LIMIT_MS = 30 * 24 * 3_600_000;
/** From this limit up, the server reminds a player whose time is running out. */
export const REMINDED_LIMIT_MS = 3_600_000;
export const SLOW_TABLES_PER_ACCOUNT = 20;

export const paceSchema = v.picklist(['live', 'slow']);
export type Pace = v.InferOutput<typeof paceSchema>;

/** Added: how a table is played, whatever its game. Left out: live, with no limit, undo allowed. */
export const tempoEntries = {
  pace: v.optional(paceSchema),
  /** For each decision. Null is no limit. */
  turnLimitMs: v.nullish(v.pipe(v.number(), v.integer())),
  undo: v.optional(v.boolean()),
};
export type Tempo = v.InferOutput<v.ObjectSchema<typeof tempoEntries, undefined>>;

/** Added: a table, open or under way, at which the caller has a seat. */
export interface MyTable {
  gameId: string;
  gamekey: string;
  pace: Pace;
  myTurn: boolean;
  /** When the caller's time runs out, or else that of the first awaited player. */
  deadline?: number;
  status: 'open' | 'playing';
  /** Every seat is taken, and the caller may start. */
  isReady?: boolean;
  /** A rematch, at which the caller's seat is kept until they come. */
  isExpected?: boolean;
  /** Since when the caller, or else the first awaited player, has been awaited. */
  since?: number;
  round?: number;
  seats: number;
  /** The other seats. */
  players: { username: string; color: ColorName; bot?: boolean; awaited?: boolean }[];
}

/** Those that await the caller come first, the most pressing at the head. */
export interface MyTables {
  tables: MyTable[];
  /** The server's clock. Like every time here, in milliseconds since 1970. */
  now: number;
}
