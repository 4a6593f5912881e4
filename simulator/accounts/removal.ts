import { REMOVED_NAME } from '../../src/catalogue/common/names';
import type { User } from '../../src/protocol/rest';
import { type Games } from '../engine/rules';
import type { PlayerIdentity } from '../engine/state';
import { OWN_GAMES } from '../games/registry';
import { generalTally } from '../ladder/ladder';
import { sql } from '../store/database';
import { eraseName } from '../store/removedNames';
import type { Store } from '../store/store';
import { isActive, type TableRecord } from '../store/tables';
import { TableHost } from '../tables/TableHost';

/** The tables that the user opened or sat at, whatever became of them. */
function tablesOf(store: Store, userId: string): TableRecord[] {
  const query = sql.selectFrom('tables').select('id').where('details', 'like', `%"${userId}"%`);
  return store.db.all(query).flatMap(({ id }) => store.tables.find(id) ?? []);
}

/** Leaves as the player would, so that an open table gets a new host and a deserted one closes. */
function leaveTables(store: Store, games: Games, userId: string): void {
  const host = new TableHost({
    store,
    games,
    botDelayMs: 0,
    absenceMs: 0,
    onError(error) {
      throw error;
    },
  });
  try {
    for (const { id, status, monitor, host: opener } of tablesOf(store, userId)) {
      if (!isActive({ status })) continue;
      host.visit(id, (table) => {
        table.leave(userId);
        const isIdleTelevision = status === 'open' && monitor && opener?.userId === userId;
        if (isIdleTelevision && table.record.members.length === 0) table.abandon();
      });
    }
  } finally {
    host.close();
  }
}

function renameSeats(store: Store, userId: string): void {
  const renamed = <T extends PlayerIdentity>(player: T): T =>
    player.userId === userId ? { ...player, username: REMOVED_NAME } : player;
  for (const table of tablesOf(store, userId)) {
    // A seat that was only left would put its player back on the ladder when the game ends.
    const goesOn = table.kind === 'live' && table.status === 'playing';
    store.tables.save({
      ...table,
      host: table.host && renamed(table.host),
      members: table.members.map((member) =>
        renamed(goesOn && member.userId === userId ? { ...member, control: 'bot' } : member),
      ),
    });
    eraseName(store.db, table.id, userId);
  }
  store.db.run(
    sql.updateTable('scores').set({ username: REMOVED_NAME }).where('user_id', '=', userId),
  );
}

function leaveLadder(store: Store, { _id, username }: User): void {
  store.db.run(sql.deleteFrom('ratings').where('user_id', '=', _id));
  const unrated = sql.updateTable('scores').set({ rating_before: null, rating_after: null });
  store.db.run(unrated.where('user_id', '=', _id));
  store.db.run(sql.deleteFrom('tallies').where('owner', '=', _id));
  const general = generalTally(store);
  for (const record of Object.values(general.records))
    if (record.username === username) record.username = REMOVED_NAME;
  store.ladder.saveGeneral(general);
}

/** All or nothing. No server may have the store open: it would write its loaded tables back. */
export function removeAccount(store: Store, user: User, games = OWN_GAMES): void {
  store.transaction(() => {
    leaveTables(store, games, user._id);
    renameSeats(store, user._id);
    leaveLadder(store, user);
    store.chats.forgetAuthor(user._id);
    store.users.remove(user._id);
  });
}
