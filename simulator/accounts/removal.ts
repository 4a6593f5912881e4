import { REMOVED_NAME } from '../../src/catalogue/common/names';
import type { User } from '../../src/protocol/rest';
import { type Games } from '../engine/rules';
import type { PlayerIdentity } from '../engine/state';
import { OWN_GAMES } from '../games/registry';
import { generalTally } from '../ladder/ladder';
import { sql, StorageError } from '../store/database';
import { eraseName } from '../store/removedNames';
import type { Store } from '../store/store';
import { isActive, type TableRecord } from '../store/tables';
import { TableHost } from '../tables/TableHost';

/** Told of a table that cannot be read. Without it, such a table stops the removal. */
type OnDamage = (error: unknown) => void;

/** Leaves as the player would, so that an open table gets a new host and a deserted one closes. */
function leaveTables(
  store: Store,
  games: Games,
  tables: TableRecord[],
  userId: string,
  onDamage?: OnDamage,
): void {
  const host = new TableHost({
    store,
    games,
    botDelayMs: 0,
    absenceMs: 0,
    onError(error) {
      if (!onDamage || error instanceof StorageError) throw error;
      onDamage(error);
    },
  });
  try {
    for (const { id, status, monitor, host: opener } of tables) {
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

function renameSeat(store: Store, table: TableRecord, userId: string): void {
  const renamed = <T extends PlayerIdentity>(player: T): T =>
    player.userId === userId ? { ...player, username: REMOVED_NAME } : player;
  // A seat that was only left would put its player back on the ladder when the game ends.
  const goesOn = table.kind === 'live' && table.status === 'playing';
  store.tables.save({
    ...table,
    host: table.host && renamed(table.host),
    members: table.members
      // A rematch keeps no seat for someone who cannot come.
      .filter((member) => !(member.userId === userId && member.isExpected))
      .map((member) =>
        renamed(goesOn && member.userId === userId ? { ...member, control: 'bot' } : member),
      ),
  });
  if (isActive(table)) eraseName(store.db, table.id, userId);
  else store.db.run(sql.insertInto('erasures').values({ table_id: table.id, user_id: userId }));
}

function leaveLadder(store: Store, { _id, username, guest }: User): void {
  store.db.run(sql.deleteFrom('ratings').where('user_id', '=', _id));
  const anonymous = { username: REMOVED_NAME, rating_before: null, rating_after: null };
  store.db.run(sql.updateTable('scores').set(anonymous).where('user_id', '=', _id));
  store.db.run(sql.deleteFrom('tallies').where('owner', '=', _id));
  // A guest holds no record, and may have the name of an account that does.
  if (guest) return;
  const general = generalTally(store);
  for (const record of Object.values(general.records))
    if (record.username === username) record.username = REMOVED_NAME;
  store.ladder.saveGeneral(general);
}

/** A transaction that overwrites what it deletes, where SQLite would only mark it as free. */
function erasing<T>(store: Store, work: () => T): T {
  store.db.exec('PRAGMA secure_delete = ON');
  try {
    return store.transaction(work);
  } finally {
    store.db.exec('PRAGMA secure_delete = OFF');
  }
}

/**
 * All or nothing. Past games, which can be many, are only listed for `eraseNextName`. Gives the
 * tables as they were: a server that has one loaded must read it again before it does anything else.
 */
export function removeAllButPastGames(
  store: Store,
  user: User,
  games: Games,
  onDamage?: OnDamage,
): TableRecord[] {
  return erasing(store, () => {
    const tables = store.tables.naming(user._id);
    leaveTables(store, games, tables, user._id, onDamage);
    for (const table of tables) renameSeat(store, store.tables.find(table.id) ?? table, user._id);
    leaveLadder(store, user);
    store.chats.forgetAuthor(user._id);
    store.hunts.forgetPlayer(user._id);
    store.users.remove(user._id);
    return tables;
  });
}

/** Rids one past game of a removed account's name, and gives its id. Undefined when none is left. */
export function eraseNextName(store: Store): string | undefined {
  const owed = store.db.first(sql.selectFrom('erasures').selectAll().limit(1));
  if (!owed) return undefined;
  erasing(store, () => {
    eraseName(store.db, owed.table_id, owed.user_id);
    store.db.run(sql.deleteFrom('erasures').where((row) => row.and({ ...owed })));
  });
  return owed.table_id;
}

/** All or nothing, in one go. For a store that no server has open: a server uses its `Eraser`. */
export function removeAccount(store: Store, user: User, games = OWN_GAMES): void {
  store.transaction(() => {
    removeAllButPastGames(store, user, games);
    while (eraseNextName(store));
  });
}
