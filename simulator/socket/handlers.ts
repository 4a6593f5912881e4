import * as v from 'valibot';
import { lookingSchema } from '../../src/protocol/notices';
import { ACCEPTED, isRefusal, type Outcome } from '../../src/protocol/outcome';
import { identitySchema, seatSchema, undoSchema } from '../../src/protocol/socket';
import { orderRequestSchema } from '../../src/protocol/standingOrder';
import { memberAmong } from '../engine/members';
import { NO_ORDER } from '../engine/ordering';
import { NO_UNDO } from '../engine/undo';
import type { TableRecord } from '../store/tables';
import { isShutOut, mayEnter, REMOVED } from '../tables/access';
import { NO_HINTS } from '../tables/LiveTable';
import { joinRematch } from '../tables/rematch';
import { newcomerOf } from '../tables/seating';
import { NOT_ABSENT, NOT_SEATED } from '../tables/Table';
import { NO_SUCH_TABLE } from '../tables/TableHost';
import { chat } from './chat';
import type { Client } from './Client';
import {
  type Context,
  type Handler,
  hostedTable,
  MALFORMED,
  ONLY_WATCHING,
  playedTable,
  TOO_FAST,
} from './context';
import { WAITING_ROOM } from './waitingRoom';

const leaveSchema = v.nullish(v.object({ gameId: v.optional(v.string()) }));

/** Closes the socket once its acknowledgement, which gives the reason, is on its way. */
function closeSoon(client: Client): void {
  queueMicrotask(() => client.disconnect());
}

function turnAway(client: Client, refusal: Outcome): Outcome {
  closeSoon(client);
  return refusal;
}

function mayOpen({ client, host, readings }: Context, record: TableRecord): boolean {
  return !host.isOnDisk(record) || readings.take(client.data.user._id);
}

/** Sends a seated player their state, without waiting for their announcement. */
export function resumeSeat(context: Context, gameId: string): void {
  const { client, host, audience } = context;
  const viewer = client.data.user._id;
  const record = host.recordOf(gameId);
  if (!record || !mayEnter(record, client.data.user)) return;
  if (memberAmong(record.members, viewer) && mayOpen(context, record))
    host.visit(gameId, (table) => audience.admit(client, { table, viewer }));
}

/** Who the client is comes from its token. The `userId` in the message is never read. */
function identify(context: Context, message: unknown): Outcome {
  if (!v.is(identitySchema, message)) return MALFORMED;
  const { client, host, audience } = context;
  const { user } = client.data;
  const { _id: userId } = user;
  const { invite } = message;
  const record = host.recordOf(message.gameId);
  if (!record || !mayEnter(record, user, invite)) return turnAway(client, NO_SUCH_TABLE);
  if (isShutOut(record, user, invite)) return turnAway(client, REMOVED);
  if (!mayOpen(context, record)) return TOO_FAST;
  const outcome = host.visit(message.gameId, (table): Outcome => {
    const joined =
      message.type === 'PLAYER' ? host.join(table, newcomerOf(user), message) : ACCEPTED;
    const isPlayer = message.type === 'PLAYER' && table.memberOf(userId) !== undefined;
    const mayStay =
      joined.ok || isPlayer || (table.record.kind === 'live' && table.record.status !== 'open');
    if (mayStay) audience.admit(client, { table, viewer: isPlayer ? userId : null, invite });
    else closeSoon(client);
    return joined;
  });
  return outcome ?? turnAway(client, host.whyClosed(message.gameId));
}

function act(context: Context, message: unknown): Outcome {
  const table = playedTable(context);
  return isRefusal(table) ? table : table.act(context.client.data.user._id, message);
}

function undo(context: Context, message: unknown): Outcome {
  if (!v.is(undoSchema, message)) return MALFORMED;
  const table = playedTable(context);
  if (isRefusal(table)) return table;
  return table.undo?.(context.client.data.user._id, message?.undoId) ?? NO_UNDO;
}

function order(context: Context, message: unknown): Outcome {
  if (!v.is(orderRequestSchema, message)) return MALFORMED;
  const table = playedTable(context);
  if (isRefusal(table)) return table;
  return table.order?.(context.client.data.user._id, message) ?? NO_ORDER;
}

async function hint(context: Context): Promise<Outcome> {
  const { host, client } = context;
  const table = playedTable(context);
  if (isRefusal(table)) return table;
  // The player may be gone before the answer, and a table that has left memory must store nothing.
  host.hold(table.id);
  try {
    return (await table.hint?.(client.data.user._id)) ?? NO_HINTS;
  } finally {
    host.release(table);
  }
}

function handOver(context: Context, message: unknown): Outcome {
  if (!v.is(seatSchema, message)) return MALFORMED;
  const table = playedTable(context);
  return isRefusal(table)
    ? table
    : (table.handOver?.(context.client.data.user._id, message.userId) ?? NOT_ABSENT);
}

function start(context: Context): Outcome {
  const table = hostedTable(context);
  return isRefusal(table) ? table : table.start(context.client.data.user._id);
}

function rematch(context: Context): Outcome {
  const table = playedTable(context);
  return isRefusal(table)
    ? table
    : joinRematch(context, table, newcomerOf(context.client.data.user));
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

function looking({ client, attention }: Context, message: unknown): Outcome {
  if (!v.is(lookingSchema, message)) return MALFORMED;
  attention.note(client, message);
  return ACCEPTED;
}

function resync({ client, audience }: Context): Outcome {
  return audience.resync(client) ? ACCEPTED : NOT_SEATED;
}

export const HANDLERS: Record<string, Handler> = {
  id: identify,
  action: act,
  undo,
  order,
  hint,
  start,
  handover: handOver,
  leave,
  chat,
  looking,
  alive: () => ACCEPTED,
  rematch,
  resync,
  ...WAITING_ROOM,
};
