import * as v from 'valibot';
import { botLevelSchema } from './bots';
import type { Color } from './colors';
import type { GameKey } from './games';
import { tableOptionsSchema } from './options';
import { tempoEntries } from './pace';
import type { Result } from './state';

export interface ApiErrorBody {
  code: string;
  message: string;
  /** Added, to a verification's `InvalidToken`: the address is verified already. */
  isVerified?: boolean;
}

export interface User {
  _id: string;
  username: string;
  email: string;
  verifiedEmail?: boolean;
  /** When the last verification mail left: a date, or milliseconds since 1970. */
  lastVerifyEmail?: string | number | null;
  admin?: boolean;
  canPlay7wonders?: boolean;
  /** Added: that of the account's mail. With none, it is in French and English. */
  language?: string;
  /** Added: only a name and a token, made from an invitation. */
  guest?: boolean;
  /** Added: may open the tables at which an invitation seated them, even with no right to play. */
  invited?: boolean;
}

export interface SignInAnswer extends User {
  /** Added: stands for the password in later calls. */
  token?: string;
}

export interface CurrentGame {
  gamekey: string;
  gameId?: string;
  /** Added: no other person is left, so the game is abandoned if this player leaves. */
  closesOnLeave?: boolean;
}

/** Added: the latest tables, open or under way, that the account opened on a television. */
export interface Televisions {
  tables: { gamekey: GameKey; gameId: string }[];
}

export interface GameDate {
  day: number;
  month: number;
  year: number;
}

export interface PreviousGame extends GameDate {
  gamekey: string;
  gameId: string;
  position: number;
  nbPlayers: number;
  score: number;
  /** Added: the player left before the end. */
  left?: boolean;
  /** Added: whether a solo game was won. */
  won?: boolean;
  /** Added: a bot game credited to a demo account. */
  sample?: boolean;
}

export interface PlayerState {
  games?: PreviousGame[];
  currentgame?: CurrentGame | null;
  /**
   * Added: a game that the server can no longer read, or that an admin closed while the player was
   * elsewhere. It is named until the player leaves it.
   */
  lostGame?: CurrentGame & { closedByAdmin?: boolean };
}

/** Added: what a result has beside its place and score. */
type ScoreDetails = Pick<Result, 'won' | 'points' | 'rounds' | 'durationMs' | 'rating'>;

export interface ScoreRow extends GameDate, ScoreDetails {
  username: string;
  position: number;
  nbPlayers: number;
  score: number;
  /** Added: the player's at that table. */
  color?: Color;
  /** Added: the caller's own row, whatever name they played under. */
  isMine?: boolean;
  /** Added: what makes up the score. */
  breakdown?: Result['breakdown'];
  /** Added: the player left before the end. */
  left?: boolean;
  /** Added: a bot game credited to demo accounts. It has no replay. */
  sample?: boolean;
}

export type ListedUser = Pick<User, '_id' | 'username' | 'email' | 'canPlay7wonders'>;

export interface UserListAnswer {
  users: ListedUser[];
  /** Added, for a call with a `limit`: whether it left some out. */
  hasMore?: boolean;
}

export interface Mail {
  to: string;
  subject: string;
  text: string;
  /** The link that the text holds. */
  link: string;
  /** Where a POST stops mails of its kind: its `List-Unsubscribe`. */
  unsubscribe?: string;
}

/** Added: a mail of demo mode's outbox. */
export interface SentMail extends Mail {
  sentAt: string;
}

const text = v.pipe(v.string(), v.maxLength(1024));

export const signInSchema = v.object({ email: text, password: text });

const newPassword = v.pipe(text, v.regex(/\S/));

export const signUpSchema = v.object({ email: text, username: text, password: newPassword });
export const emailSchema = v.object({ email: text });
export const languageSchema = v.object({ language: text });
export const verificationSchema = v.object({ userId: text, verifyToken: text });
export const newPasswordSchema = v.object({ password: newPassword, tempPassword: text });
export const permissionSchema = v.object({
  password: v.optional(text),
  userId: text,
  canPlay7wonders: v.boolean(),
});

export const newTableSchema = v.object({
  gamekey: text,
  seats: v.pipe(v.number(), v.integer()),
  seed: v.optional(v.union([text, v.number()])),
  /** A television hosts the table, and its creator takes no seat. */
  monitor: v.optional(v.boolean()),
  private: v.optional(v.boolean()),
  options: v.optional(tableOptionsSchema),
  ...tempoEntries,
  /** The levels of the bots that take the seats left empty, in turn. The others are `easy`. */
  bots: v.optional(v.array(botLevelSchema)),
  /** The game starts at once, against bots. */
  start: v.optional(v.boolean()),
});
export type NewTable = v.InferOutput<typeof newTableSchema>;

export interface CreatedTable {
  gameId: string;
  invite: string;
}

/** Added: what a short code opens. `invite` comes when the code is an invitation's. */
export interface FoundTable extends CurrentGame {
  invite?: string;
}
