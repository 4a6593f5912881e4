import type { GameKey } from '../../src/protocol/games';
import { FIRST_RATING, ratingsAfter } from '../engine/elo';
import { type Database, sql } from './database';
import type { Schema } from './schema';

type Person = Pick<Schema['scores'], 'table_id' | 'user_id' | 'username' | 'position'>;

/** The people of each finished game, oldest game first. */
function pastGames(db: Database, gamekey: GameKey): Person[][] {
  const query = sql
    .selectFrom('scores')
    .select(['table_id', 'user_id', 'username', 'position'])
    .where('gamekey', '=', gamekey)
    .where('control', '!=', 'bot');
  const rows = db.all(query.orderBy('ended_at').orderBy(sql.dynamic.ref('rowid')));
  const games = new Map<string, Person[]>();
  for (const row of rows) games.set(row.table_id, [...(games.get(row.table_id) ?? []), row]);
  return [...games.values()];
}

/** Rates the games that were finished before they had a ladder. A removed account is only a rival. */
export function ratePastGames(db: Database, gamekey: GameKey): void {
  const accounts = new Set(db.all(sql.selectFrom('users').select('id')).map(({ id }) => id));
  const held = new Map<string, { username: string; rating: number; games: number }>();
  for (const people of pastGames(db, gamekey)) {
    const contenders = people.map((row) => ({
      ...row,
      rating: FIRST_RATING,
      games: 0,
      ...held.get(row.user_id),
    }));
    for (const [person, after] of ratingsAfter(contenders)) {
      const { table_id, user_id, username, rating, games } = person;
      held.set(user_id, { username, rating: after, games: games + 1 });
      if (!accounts.has(user_id)) continue;
      const score = sql.updateTable('scores').set({ rating_before: rating, rating_after: after });
      db.run(score.where('table_id', '=', table_id).where('user_id', '=', user_id));
    }
  }
  for (const [user_id, standing] of held)
    if (accounts.has(user_id))
      db.run(sql.insertInto('ratings').values({ gamekey, user_id, ...standing, sample: 0 }));
}
