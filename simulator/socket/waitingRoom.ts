import * as v from 'valibot';
import { isRefusal, type Outcome } from '../../src/protocol/outcome';
import { arrangementSchema, levelChoiceSchema, seatSchema } from '../../src/protocol/socket';
import { newInvite } from '../tables/opening';
import {
  configured,
  HOSTS_ONLY,
  type Rearrangement,
  withBot,
  withLevel,
  without,
} from '../tables/waitingRoom';
import {
  type Context,
  type Handler,
  hostedTable,
  MALFORMED,
  playedTable,
  TOO_FAST,
} from './context';

/** Each renewal leaves a row, so that the old link can say what became of it. */
export const RENEWAL_RATE = { burst: 20, everyMs: 60_000 };

function rearrange(context: Context, change: Rearrangement): Outcome {
  const table = hostedTable(context);
  return isRefusal(table) ? table : table.rearrange(context.client.data.user._id, change);
}

/** What can be asked of a table before its start. */
export const WAITING_ROOM: Record<string, Handler> = {
  configure: (context, message) =>
    v.is(arrangementSchema, message)
      ? rearrange(
          context,
          configured(context.store, message, () => newInvite(context.store)),
        )
      : MALFORMED,
  addBot: (context) => rearrange(context, withBot),
  botLevel: (context, message) =>
    v.is(levelChoiceSchema, message)
      ? rearrange(context, withLevel(message.userId, message.level))
      : MALFORMED,
  remove: (context, message) =>
    v.is(seatSchema, message) ? rearrange(context, without(message.userId)) : MALFORMED,
  renew: (context) =>
    rearrange(context, (_record, { userId, guest }) => {
      if (guest) return HOSTS_ONLY;
      return context.renewals.take(userId) ? { invite: newInvite(context.store) } : TOO_FAST;
    }),
  share(context) {
    const table = playedTable(context);
    return isRefusal(table) ? table : table.awaitFriends();
  },
};
