import type { Generated } from 'kysely';
import type { GameKey } from '../../src/protocol/games';

/** SQLite has no booleans. */
export type Flag = 0 | 1;
export const flag = (value: boolean | undefined): Flag => (value ? 1 : 0);

export type TableKind = 'live' | 'replay';
export type TableStatus = 'open' | 'playing' | 'finished' | 'abandoned' | 'unreadable';
export type LinkPurpose = 'verify' | 'reset' | 'email';
/** What an address is told when the account is to leave it, and when it has. */
export type WarningPurpose = 'emailAsked' | 'emailChanged';
export type NoticeReason = 'turn' | 'hurry' | 'full' | 'over';
/** `told` is also one that its player saw at the table, or that could not be delivered. */
export type NoticeStatus = 'owed' | 'pushing' | 'told';
export type TokenPurpose = 'session' | 'transfer' | 'retry' | LinkPurpose;

/** The tables as the last migration leaves them. Times are milliseconds since 1970. */
export interface Schema {
  users: {
    id: string;
    username: string;
    username_key: string;
    email: string;
    email_key: string;
    password_hash: string;
    verified: Flag;
    verify_mail_at: number | null;
    admin: Flag;
    can_play: Flag;
    created_at: number;
    language: string | null;
    /** Has no address and no password. */
    guest: Flag;
    invited: Flag;
    /** Takes mail about their slow tables. */
    turn_mail: Generated<Flag>;
  };
  tokens: {
    hash: string;
    user_id: string;
    purpose: TokenPurpose;
    expires_at: number;
    /** Null for one that an earlier release issued. */
    created_at: number | null;
    /** This and the next two are a session's, from its first use. */
    used_at: number | null;
    browser: string | null;
    system: string | null;
  };
  /** The address that a user has asked for, until it is confirmed. */
  email_changes: { user_id: string; email: string; expires_at: number };
  /** The past games that still hold the name of a removed account. */
  erasures: { table_id: string; user_id: string };
  tables: {
    id: string;
    gamekey: GameKey;
    /** A `sample` only anchors its scores: it cannot be joined or watched. */
    kind: TableKind | 'sample';
    status: TableStatus;
    host_id: string | null;
    created_at: number;
    private: Flag;
    slow: Flag;
    /** JSON: the rest of a `TableRecord`. */
    details: string;
  };
  /** Every invitation that a table has had. Its record names the one that holds. */
  invitations: { invite: string; table_id: string };
  /** JSON: a `ChatMessage`. A row with no user only keeps the number of one that was erased. */
  chats: { table_id: string; number: number; user_id: string; message: string };
  /** Who is at a table that is open or playing, or has yet to learn that it is unreadable or closed. */
  seats: { user_id: string; table_id: string };
  snapshots: { table_id: string; moves: number; version: number; match: string };
  moves: {
    table_id: string;
    number: number;
    seat: number;
    action: string;
    offered_at: number;
    answered_at: number;
    patch: string;
    /** A bot made it, for its own seat or for a person's. */
    by_bot: Flag;
  };
  /** The awaited seats of each table that is slow or has a turn limit. */
  turns: {
    table_id: string;
    seat: number;
    /** Null while a bot plays the seat. */
    user_id: string | null;
    moves_made: number;
    round: number;
    since: number;
    /** When the seat's time runs out. This and the next are readings of the server's uptime. */
    due: number | null;
    /** When the scheduler next has something to do for it. */
    wake: number | null;
  };
  /** JSON: the rows of `moves` and `snapshots` that lay beyond a table's last whole move. */
  set_aside: { table_id: string; rows: string };
  /** Mails that have not left yet. Each attempt makes its own link, so none is stored. */
  mails: {
    id: Generated<number>;
    user_id: string;
    purpose: LinkPurpose | WarningPurpose | NoticeReason;
    /** Null for whatever the account's address is when the mail leaves. */
    recipient: string | null;
    /** This and the next are a notice's. */
    table_id: string | null;
    turn: number | null;
  };
  /** A device's Web Push address and keys. The latest to be confirmed has the highest id. */
  subscriptions: {
    id: Generated<number>;
    endpoint: string;
    user_id: string;
    /** The hash of the token that it came with. */
    session: string;
    p256dh: string;
    auth: string;
    language: string | null;
  };
  /** The latest of each seat. */
  notices: {
    table_id: string;
    user_id: string;
    reason: NoticeReason;
    turn: number;
    called_at: number;
    status: NoticeStatus;
  };
  /** What a server leaves for its next start, and for the commands that are run beside it. */
  facts: { name: 'publicUrl' | 'uptime' | 'noticeKeys'; value: string };
  recordings: { table_id: string; recording: string };
  hunt_tokens: { hash: string; expires_at: number };
  /** The hunt's guests that an account has signed in as. */
  hunt_players: { user_id: string; hunt: string; guest: string };
  hunt_finds: { number: Generated<number>; hunt: string; guest: string; find: string };
  scores: {
    table_id: string;
    user_id: string;
    username: string;
    gamekey: GameKey;
    position: number;
    players: number;
    score: number;
    /** JSON: the result's breakdown. */
    breakdown: string | null;
    control: 'person' | 'bot' | 'left';
    /** JSON: what the game's rules keep for statistics. */
    statistics: string | null;
    ended_at: number;
    sample: Flag;
    /** Only for a game that can be lost in first place. */
    won: Flag | null;
    /** JSON: the seat's points at the end of each round. */
    points: string | null;
    rounds: number | null;
    duration_ms: number | null;
    rating_before: number | null;
    rating_after: number | null;
  };
  /** A row for each game of which a user has finished a table that counts. `games` counts the rated ones. */
  ratings: {
    gamekey: GameKey;
    user_id: string;
    username: string;
    rating: number;
    games: number;
    sample: Flag;
  };
  /** JSON, for Terraforming: a user's `PlayerTally`, or the `GeneralTally`. */
  tallies: { owner: string; tally: string };
}
