import { expect, test } from 'vitest';
import { removeAccount } from '../../simulator/accounts/removal';
import { botMoves, startMatch } from '../../simulator/engine/match';
import { RULES } from '../../simulator/games/registry';
import { IN_MEMORY, Store } from '../../simulator/store/store';
import { REMOVED_NAME } from '../../src/catalogue/common/names';

/** A store with one game between bots, whose first seat is an account's. */
function storedGame(rules, username: string) {
  const store = new Store(IN_MEMORY);
  const user = store.users.add({ username, email: 'a@tablee.example', passwordHash: '' });
  const members = [username, 'b', 'c'].map((name, position) => ({
    userId: position === 0 ? user._id : name,
    username: name,
    position,
    control: 'person',
  }));
  store.tables.save({
    id: 't',
    gamekey: rules.key,
    kind: 'live',
    status: 'finished',
    createdAt: 0,
    host: members[0],
    members,
  });
  let match = startMatch(rules, members, 'names');
  store.matches.saveSnapshot('t', match, rules);
  for (const move of botMoves(rules, match, 'names')) {
    store.matches.saveMove('t', match, move, 0, rules);
    match = move.match;
  }
  const history = () => JSON.stringify([...store.matches.history('t', rules)]);
  return { store, user, history };
}

test.each(Object.values(RULES))(
  'a removed account’s name, and nothing else, leaves a game of $key',
  (rules) => {
    const { store, user, history } = storedGame(rules, 'Partante');
    const before = history();
    removeAccount(store, user);
    expect(history() === before.replaceAll('Partante', REMOVED_NAME)).toBe(true);
    for (const table of ['tables', 'snapshots', 'moves'])
      expect(
        JSON.stringify(store.db.connection.prepare(`SELECT * FROM ${table}`).all()),
      ).not.toContain('Partante');
  },
);

test('a name that is also a word of the game leaves that word alone', () => {
  const { store, user, history } = storedGame(RULES.heliopolis, 'GOLD');
  const count = (text: string) => text.match(/"GOLD":|"resourceType":"GOLD"/g).length;
  const before = count(history());
  removeAccount(store, user);
  expect([count(history()), history().includes('"username":"GOLD"')]).toEqual([before, false]);
});
