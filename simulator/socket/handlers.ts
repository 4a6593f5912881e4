import * as v from 'valibot';
import { ACCEPTED, type Outcome, type Refusal, refuse } from '../../src/protocol/outcome';
import { identitySchema } from '../../src/protocol/socket';
import type { Store } from '../store/store';
import { NOT_ABSENT, NOT_SEATED, type Table } from '../tables/Table';
import type { TableHost } from '../tables/TableHost';
import type { Audience, Client } from './Audience';

export interface Context {
  client: Client;
  store: Store;
  host: TableHost;
  audience: Audience;
}

const NO_SUCH_TABLE = refuse('TableNotFound', 'Cette table n’existe plus.');
const MALFORMED = refuse('MalformedMessage', 'Ce message est illisible.');
const ONLY_WATCHING = refuse('OnlyWatching', 'Un spectateur ne peut pas jouer.');

const handoverSchema = v.object({ userId: v.string() });
const leaveSchema = v.nullish(v.object({ gameId: v.optional(v.string()) }));

/** Closes the socket once its acknowledgement, which gives the reason, is on its way. */
function closeSoon(client: Client): void {
  queueMicrotask(() => client.disconnect());
}

/** Who the client is comes from its token. The `userId` in the message is never read. */
function identify({ client, host, audience }: Context, message: unknown): Outcome {
  if (!v.is(identitySchema, message)) return MALFORMED;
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
  return outcome ?? NO_SUCH_TABLE;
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
  const outcome = host.visit(gameId, (table) => {
    const left = table.leave(userId);
    if (!left.ok) return left;
    for (const other of audience.clientsAt(gameId)) {
      if (other === client) audience.dismiss(client);
      else if (audience.placeOf(other)?.viewer === userId) closeSoon(other);
    }
    return left;
  });
  return outcome ?? NOT_SEATED;
}

export const HANDLERS: Record<string, (context: Context, message: unknown) => Outcome> = {
  id: identify,
  action: act,
  start,
  handover: handOver,
  leave,
};
