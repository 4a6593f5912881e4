import * as v from 'valibot';
import type { ColorName } from './colors';
import type { GameKey } from './games';
import type { TableOptions } from './options';
import type { Tempo } from './pace';
import type { SignInAnswer } from './rest';

export interface TableAddress {
  gamekey: GameKey;
  gameId: string;
}

/** Added: what an invitation, or its short code, tells of its table. */
export interface InvitedTable extends TableAddress, Tempo {
  /** Missing once it has been renewed. */
  invite?: string;
  /** The host's name; missing when a television hosts the table. */
  host?: string;
  seats: number;
  players: { username: string; color: ColorName }[];
  options: TableOptions;
  status: 'open' | 'full' | 'playing' | 'finished';
  /** The caller has a seat there. Nobody else is told of a finished table. */
  isSeated: boolean;
  /** Whether someone with no right to play may sit down. */
  takesGuests: boolean;
}

/** Added: a guest's sign-in, and where they are seated. */
export interface GuestAnswer extends SignInAnswer, Partial<TableAddress> {
  token: string;
}

/** Added: signs a guest in on another device, once. */
export interface Transfer {
  key: string;
}

const text = v.pipe(v.string(), v.maxLength(1024));

export const newGuestSchema = v.object({
  invite: text,
  username: text,
  /** A random secret. Sent again within 10 minutes, it gives the same guest, whose answer was lost. */
  retryKey: v.optional(v.pipe(text, v.minLength(32))),
});
export const transferSchema = v.object({ key: text });

export const JOIN_PATH = '/join';

/** The page that an invitation opens. */
export function invitationPath(invite: string): string {
  return `${JOIN_PATH}/${encodeURIComponent(invite)}`;
}
