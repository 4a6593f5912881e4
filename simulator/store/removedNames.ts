import { REMOVED_NAME } from '../../src/catalogue/common/names';
import { diff } from '../../src/protocol/patch';
import type { Phrase } from '../../src/protocol/phrase';
import type { PlayerIdentity } from '../engine/state';
import { type Database, sql } from './database';
import { parseOrNothing, readMatches, snapshotsUpTo } from './storedMatches';

const NAME_FIELD = /^(username|victimName)/;

/** A text without a name that ends it, or that stands before a comma. */
function withoutMention(text: string, username: string): string {
  return ` ${text},`.replaceAll(` ${username},`, ` ${REMOVED_NAME},`).slice(1, -1);
}

/**
 * Rids JSON values of a player's name. A name can be any word, such as a card's or a phase's, so
 * it is only replaced where names stand: in a name field, as an emphasised part of a sentence that
 * has targets, at the end of the label of a move against that player, and in a text whose phrase
 * has that player for an argument.
 */
function nameEraser({ userId, username }: PlayerIdentity): <T>(value: T) => T {
  // Successive matches share what a move left alone. So do the results, which keeps `diff` quick.
  const done = new WeakMap<object, unknown>();
  function visit(node: unknown): unknown {
    if (typeof node !== 'object' || node === null) return node;
    if (!done.has(node)) done.set(node, Array.isArray(node) ? node.map(visit) : rewrite(node));
    return done.get(node);
  }
  function rewrite(node: object): object {
    const fields: Record<string, unknown> = {};
    for (const [key, child] of Object.entries(node))
      fields[key] = child === username && NAME_FIELD.test(key) ? REMOVED_NAME : visit(child);
    const { parts, targets, name, victimId } = fields;
    if (targets && Array.isArray(parts))
      fields.parts = parts.map((part, at) => (at % 2 && part === username ? REMOVED_NAME : part));
    if (victimId === userId && typeof name === 'string' && name.endsWith(` ${username}`))
      fields.name = name.slice(0, -username.length) + REMOVED_NAME;
    const phrases = (fields.phrases ?? {}) as Record<string, Phrase>;
    for (const [key, { args = {} }] of Object.entries(phrases)) {
      const text = fields[key];
      if (typeof text === 'string' && Object.values(args).includes(userId))
        fields[key] = withoutMention(text, username);
    }
    return fields;
  }
  return <T>(value: T) => visit(value) as T;
}

/** Writes a table's snapshots and moves again, without the name under which a user played. */
export function eraseName(db: Database, tableId: string, userId: string): void {
  const ofTable = ['table_id', '=', tableId] as const;
  const stored = [...readMatches(db, tableId)];
  const player = stored[0]?.match.game.players.find((seat) => seat.userId === userId);
  if (player?.username === REMOVED_NAME) return;
  // What cannot be read cannot be rid of the name either.
  const whole = stored.map(({ match }) => match.moves);
  db.run(sql.deleteFrom('set_aside').where(...ofTable));
  db.run(
    sql
      .deleteFrom('moves')
      .where(...ofTable)
      .where('number', 'not in', whole),
  );
  db.run(
    sql
      .deleteFrom('snapshots')
      .where(...ofTable)
      .where('moves', 'not in', whole),
  );
  if (!player) return;

  const withoutName = nameEraser(player);
  const snapshots = new Set(snapshotsUpTo(db, tableId));
  let before: unknown;
  for (const { match: named, move } of stored) {
    const match = withoutName(named);
    const action = JSON.stringify(withoutName(move?.action ?? {}));
    const patch = JSON.stringify(diff(before, match));
    const row = sql.updateTable('moves').set({ action, patch });
    db.run(row.where(...ofTable).where('number', '=', match.moves));
    if (snapshots.has(match.moves)) {
      const snapshot = sql.updateTable('snapshots').set({ match: JSON.stringify(match) });
      db.run(snapshot.where(...ofTable).where('moves', '=', match.moves));
    }
    before = match;
  }
}

/** For the accounts that were removed when their games still kept the name. */
export function eraseRemovedNames(db: Database): void {
  const userIds = new Set(db.all(sql.selectFrom('users').select('id')).map(({ id }) => id));
  const query = sql.selectFrom('tables').select(['id', 'details']);
  db.exec('PRAGMA secure_delete = ON');
  for (const { id, details } of db.all(query.where('details', 'like', `%${REMOVED_NAME}%`))) {
    const { members = [] } = (parseOrNothing(details) ?? {}) as { members?: PlayerIdentity[] };
    for (const { userId, username } of members)
      if (username === REMOVED_NAME && !userIds.has(userId)) eraseName(db, id, userId);
  }
  db.exec('PRAGMA secure_delete = OFF');
}
