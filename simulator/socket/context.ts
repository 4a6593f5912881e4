import { refuseAtTable } from '../../src/catalogue/table/phrases';
import type { Outcome, Refusal } from '../../src/protocol/outcome';
import type { Clock } from '../Clock';
import type { RateLimiter } from '../RateLimiter';
import type { Store } from '../store/store';
import { NOT_SEATED, type Table } from '../tables/Table';
import type { TableHost } from '../tables/TableHost';
import type { Attention } from './Attention';
import type { Audience } from './Audience';
import type { Client } from './Client';

/** What an event is handled with. */
export interface Context {
  client: Client;
  store: Store;
  host: TableHost;
  clock: Clock;
  audience: Audience;
  attention: Attention;
  /** Limits how often an account has a stored game read. */
  readings: RateLimiter;
  chats: RateLimiter;
  renewals: RateLimiter;
}

export type Handler = (context: Context, message: unknown) => Outcome | Promise<Outcome>;

export const TOO_FAST = refuseAtTable('TooManyMessages', 'refused.tooManyMessages');
export const MALFORMED = refuseAtTable('MalformedMessage', 'refused.malformedMessage');
export const ONLY_WATCHING = refuseAtTable('OnlyWatching', 'refused.onlyWatching');

export function playedTable({ client, audience }: Context): Table | Refusal {
  const place = audience.placeOf(client);
  if (!place) return NOT_SEATED;
  return place.viewer === null ? ONLY_WATCHING : place.table;
}

/** A television has no seat at the table that it opened, and yet runs it. */
export function hostedTable(context: Context): Table | Refusal {
  const watched = context.audience.placeOf(context.client)?.table;
  return watched?.record.monitor ? watched : playedTable(context);
}
