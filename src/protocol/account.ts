// Added: what people do with their own account, and what an admin does with tables.
import * as v from 'valibot';
import type { ColorName } from './colors';
import type { Pace } from './pace';

const text = v.pipe(v.string(), v.maxLength(1024));

export const passwordChangeSchema = v.object({
  password: text,
  newPassword: v.pipe(text, v.regex(/\S/)),
});
export type PasswordChange = v.InferOutput<typeof passwordChangeSchema>;

export const emailChangeSchema = v.object({ password: text, email: text });
export type EmailChange = v.InferOutput<typeof emailChangeSchema>;

/** A guest has no password, and sends none. */
export const deletionSchema = v.object({ password: text });

export interface EmailStatus {
  email: string;
  /** The address that was asked for, until its link is opened. */
  pending?: string;
  /** False on a server that sends no mail. */
  canChange: boolean;
}

/** As far as a browser's `User-Agent` tells. */
export interface Device {
  browser?: string;
  system?: string;
}

/** Times are milliseconds since 1970. A session that an earlier release opened may lack them. */
export interface ListedSession extends Device {
  /** Names the session, and opens nothing. */
  id: string;
  signedInAt?: number;
  usedAt?: number;
  expiresAt: number;
  /** The one that asks. */
  isCurrent: boolean;
}

export interface Sessions {
  sessions: ListedSession[];
  now: number;
}

export interface AdminTable {
  gameId: string;
  gamekey: string;
  status: 'open' | 'playing';
  pace: Pace;
  private: boolean;
  seats: number;
  players: { username: string; color: ColorName; bot?: boolean; awaited?: boolean }[];
  createdAt: number;
  lastMoveAt?: number;
}

export const ADMIN_TABLES_PER_PAGE = 20;

/** One page of the tables that are open or under way, oldest first. */
export interface AdminTables {
  tables: AdminTable[];
  /** From 1. Past the end, it is the last one. */
  page: number;
  total: number;
  now: number;
}
