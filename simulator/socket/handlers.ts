import * as v from 'valibot';
import { refuseAtTable } from '../../src/catalogue/table/phrases';
import { ACCEPTED, type Outcome, type Refusal } from '../../src/protocol/outcome';
import { identitySchema } from '../../src/protocol/socket';
import { memberAmong } from '../engine/members';
import type { RateLimiter } from '../RateLimiter';
import type { Store } from '../store/store';
import type { TableRecord } from '../store/tables';
import { NOT_ABSENT, NOT_SEATED, type Table } from '../tables/Table';
import type { TableHost } from '../tables/TableHost';
import type { Audience, Client } from './Audience';

export interface Context {
  client: Client;
  store: Store;
  host: TableHost;
  audience: Audience;
  /** Limits how often an account has a stored game read. */
  readings: RateLimiter;
}

export const TOO_FAST = refuseAtTable('TooManyMessages', 'refused.tooManyMessages');
const MALFORMED = refuseAtTable('MalformedMessage', 'refused.malformedMessage');
const ONLY_WATCHING = refuseAtTable('OnlyWatching', 'refused.onlyWatching');

const handoverSchema = v.object({ userId: v.string() });
const leaveSchema = v.nullish(v.object({ gameId: v.optional(v.string()) }));

/** Closes the socket once its acknowledgement, which gives the reason, is on its way. */
function closeSoon(client: Client): void {
  queueMicrotask(() => client.disconnect());
}

function mayOpen({ client, host, readings }: Context, record: TableRecord): boolean {
  return !host.isOnDisk(record) || readings.take(client.data.user._id);
}

/** Sends a seated player their state, without waiting for their announcement. */
export function resumeSeat(context: Context, gameId: string): void {
  const { client, host, audience } = context;
  const viewer = client.data.user._id;
  const record = host.recordOf(gameId);
  if (record && memberAmong(record.members, viewer) && mayOpen(context, record))
    host.visit(gameId, (table) => audience.admit(client, { table, viewer }));
}

/** Who the client is comes from its token. The `userId` in the message is never read. */
function identify(context: Context, message: unknown): Outcome {
  if (!v.is(identitySchema, message)) return MALFORMED;
  const { client, host, audience } = context;
  const record = host.recordOf(message.gameId);
  if (record && !mayOpen(context, record)) return TOO_FAST;
  const { _id: userId, username } = client.data.user;
  const outcome = host.visit(message.gameId, (table): Outcome => {
    const joined =
      message.type === 'PLAYER' ? host.join(table, { userId, username }, message) : ACCEPTED;
    const isPlayer = message.type === 'PLAYER' && table.memberOf(userId) !== undefined;
    const mayStay =
      joined.ok || isPlayer || (table.record.kind === 'live' && table.record.status !== 'open');
    if (mayStay) audience.admit(client, { table, viewer: isPlayer ? userId : null });
    else closeSoon(client);
    return joined;
  });
  if (!outcome) closeSoon(client);
  return outcome ?? host.whyClosed(message.gameId);
}

function playedTable({ client, audience }: Context): Table | Refusal {
  const place = audience.placeOf(client);
  if (!place) return NOT_SEATED;
  return place.viewer === null ? ONLY_WATCHING : place.table;
}

function act(context: Context, message: unknown): Outcome {
  const table = playedTable(context);
  return 'ok' in table ? table : table.act(context.client.data.user._id, message);
}

function handOver(context: Context, message: unknown): Outcome {
  if (!v.is(handoverSchema, message)) return MALFORMED;
  const table = playedTable(context);
  return 'ok' in table
    ? table
    : (table.handOver?.(context.client.data.user._id, message.userId) ?? NOT_ABSENT);
}

function start(context: Context): Outcome {
  const watched = context.audience.placeOf(context.client)?.table;
  const table = watched?.record.monitor ? watched : playedTable(context);
  return 'ok' in table ? table : table.start(context.client.data.user._id);
}

/** Also comes from the lobby, where the socket is at no table. */
function leave({ client, store, host, audience }: Context, message: unknown): Outcome {
  if (!v.is(leaveSchema, message)) return MALFORMED;
  const userId = client.data.user._id;
  const place = audience.placeOf(client);
  if (place?.viewer === null && !message?.gameId) return ONLY_WATCHING;
  const gameId = message?.gameId ?? place?.table.id ?? store.tables.currentOf(userId)?.id ?? '';
  const outcome = host.leave(gameId, userId);
  for (const other of outcome.ok ? audience.clientsAt(gameId) : []) {
    if (other === client) audience.dismiss(client);
    else if (audience.placeOf(other)?.viewer === userId) closeSoon(other);
  }
  return outcome;
}

export const HANDLERS: Record<string, (context: Context, message: unknown) => Outcome> = {
  id: identify,
  action: act,
  start,
  handover: handOver,
  leave,
};
