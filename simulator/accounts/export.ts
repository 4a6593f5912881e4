import { setImmediate as nextTurn } from 'node:timers/promises';
import type { User } from '../../src/protocol/rest';
import { sql } from '../store/database';
import { storedResult } from '../store/results';
import type { Store } from '../store/store';
import { parseOrNothing } from '../store/storedMatches';
import { isActive, type TableRecord } from '../store/tables';

/** Rises when a field goes, or changes its meaning. */
const VERSION = 1;

const dateOf = (time: number | null | undefined): string | undefined =>
  typeof time === 'number' ? new Date(time).toISOString() : undefined;

// Every field is named, so that one added to the store later, perhaps a secret, stays out.

function accountOf(store: Store, user: User): object {
  const { _id: id } = user;
  const row = store.db.first(sql.selectFrom('users').select('created_at').where('id', '=', id));
  return {
    profile: {
      id,
      username: user.username,
      email: user.guest ? undefined : user.email,
      verifiedEmail: user.verifiedEmail,
      lastVerifyEmail: user.lastVerifyEmail,
      pendingEmail: store.emailChanges.pendingOf(id),
      createdAt: dateOf(row?.created_at),
      admin: user.admin,
      canPlay: user.canPlay7wonders,
      guest: !!user.guest,
      invited: !!user.invited,
    },
    settings: { language: user.language ?? null, turnMail: store.notices.wantsMail(id) },
    sessions: store.sessions.of(id).map(({ browser, system, signedInAt, usedAt, expiresAt }) => ({
      browser,
      system,
      signedInAt: dateOf(signedInAt),
      usedAt: dateOf(usedAt),
      expiresAt: dateOf(expiresAt),
    })),
    // The whole address, with its keys, would let anyone write to the device.
    pushDevices: store.subscriptions
      .of(id)
      .map(({ endpoint, language }) => ({ service: new URL(endpoint).host, language })),
    notices: store.notices.ofUser(id).map(({ tableId, reason, calledAt, status }) => ({
      gameId: tableId,
      reason,
      status,
      at: dateOf(calledAt),
    })),
  };
}

function achievementsOf(store: Store, userId: string): object {
  const ratings = sql.selectFrom('ratings').select(['gamekey', 'rating', 'games']);
  const scores = sql.selectFrom('scores').selectAll().where('user_id', '=', userId);
  return {
    ratings: store.db.all(ratings.where('user_id', '=', userId)),
    statistics: { terraforming: store.ladder.player(userId) },
    results: store.db.all(scores.orderBy('ended_at')).map((row) => ({
      gameId: row.table_id,
      gamekey: row.gamekey,
      endedAt: dateOf(row.ended_at),
      players: row.players,
      ...storedResult(row),
      statistics: row.statistics === null ? undefined : parseOrNothing(row.statistics),
      sample: row.sample === 1 || undefined,
    })),
    chat: store.chats
      .byAuthor(userId)
      .map(({ tableId, text, at }) => ({ gameId: tableId, text, at: dateOf(at) })),
    hunts: store.hunts.playedBy(userId).map(({ hunt, guest }) => ({
      hunt,
      guest,
      finds: store.hunts.finds(hunt, guest).map(({ find }) => find),
    })),
  };
}

function movesOf(store: Store, tableId: string, seat: number): object[] {
  const query = sql
    .selectFrom('moves')
    .select(['number', 'action', 'offered_at', 'answered_at'])
    .where('table_id', '=', tableId)
    .where('seat', '=', seat)
    .where('by_bot', '=', 0);
  return store.db.all(query.orderBy('number')).map((row) => ({
    number: row.number,
    offeredAt: dateOf(row.offered_at),
    answeredAt: dateOf(row.answered_at),
    action: parseOrNothing(row.action),
  }));
}

/** Never its seed, which gives every deck, nor its invitation. Moves come once it has ended. */
function gameOf(store: Store, table: TableRecord, userId: string): object {
  const seat = table.members.findIndex((member) => member.userId === userId);
  const hasMoves = seat >= 0 && table.kind === 'live' && !isActive(table);
  return {
    gameId: table.id,
    gamekey: table.gamekey,
    status: table.status,
    pace: table.pace ?? 'live',
    private: !!table.private,
    options: table.options,
    hosted: table.host?.userId === userId,
    createdAt: dateOf(table.createdAt),
    startedAt: dateOf(table.startedAt),
    endedAt: dateOf(table.endedAt),
    players: table.members.map(({ username, color, control }, index) => ({
      username,
      color,
      control,
      isMe: index === seat || undefined,
    })),
    moves: hasMoves ? movesOf(store, table.id, seat) : undefined,
  };
}

async function* withGames(store: Store, userId: string, head: object): AsyncGenerator<string> {
  const tables = store.tables
    .naming(userId)
    .filter(({ host, members }) => [host, ...members].some((one) => one?.userId === userId));
  yield `${JSON.stringify(head, null, 2).slice(0, -'\n}'.length)},\n  "games": [`;
  for (const [index, table] of tables.entries()) {
    yield `${index > 0 ? ',' : ''}\n    ${JSON.stringify(gameOf(store, table, userId))}`;
    await nextTurn();
  }
  yield '\n  ]\n}\n';
}

/** All that is stored about a user, as the pieces of one JSON text: a long history stalls no table. */
export function exportOf(store: Store, user: User): AsyncGenerator<string> {
  return withGames(store, user._id, {
    format: 'tablee-export',
    version: VERSION,
    exportedAt: dateOf(Date.now()),
    ...accountOf(store, user),
    ...achievementsOf(store, user._id),
  });
}
