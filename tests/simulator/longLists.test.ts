import { expect, test } from 'vitest';
import { addCrowd } from '../support/crowd';
import { testSimulator } from '../support/simulator';

const names = (rows) => rows.map(({ username }) => username);

async function crowded(name = 'joueur1') {
  const simulator = await testSimulator();
  const user = await simulator.signIn(name);
  addCrowd(simulator.store, 12);
  const rate = (rating) =>
    simulator.store.ladder.saveRating(
      'terraforming',
      { userId: user._id, username: user.username },
      { rating, games: 3, sample: false },
    );
  const ask = (path) => simulator.call('GET', path, { token: user.token });
  return { rate, ask, read: async (path) => (await ask(path)).body };
}

test('a ladder with a limit has its top, and the caller’s own line', async () => {
  const { read, rate } = await crowded();
  expect((await read('/ladder/terraforming?limit=2')).own).toBeUndefined();
  // As the fifth, whose position is shared.
  rate(2996);
  const whole = await read('/ladder/terraformingMars');
  expect(Object.keys(whole)).toEqual(['results']);
  expect(await read('/ladder/terraformingMars?limit=2')).toEqual({
    results: whole.results.slice(0, 2),
    hasMore: true,
    own: { ...whole.results[5], username: 'joueur1', position: 5 },
  });
  expect(await read('/ladder/terraforming?limit=13')).toMatchObject({ ...whole, hasMore: false });
});

test('the statistics list the first players and the caller, or those searched for', async () => {
  const { read, rate } = await crowded();
  rate(1500);
  const first = await read('/terraforming/stats?limit=2');
  expect([names(first.users), first.hasMore]).toEqual([['foule000', 'foule001', 'joueur1'], true]);
  const found = await read('/terraforming/stats?limit=2&search=%20LE01');
  expect([names(found.users), found.hasMore]).toEqual([['foule010', 'foule011'], false]);
  expect((await read('/terraforming/stats?limit=2&search=%25')).users).toEqual([]);
  expect((await read('/terraforming/stats')).users).toHaveLength(13);
});

test('an admin gets the newest accounts, or those whose name or address is searched for', async () => {
  const { read } = await crowded('admin');
  const newest = await read('/users?limit=2');
  expect([names(newest.users), newest.hasMore]).toEqual([['foule011', 'foule010'], true]);
  expect(names((await read('/users?limit=2&search=1@FOULE')).users)).toEqual([
    'foule001',
    'foule011',
  ]);
});

test.each(['limit=0', 'limit=-1', 'limit=1.5', 'limit=', 'limit=1&limit=2', 'limit=1e3'])(
  '%s is refused by name',
  async (query) => {
    const { ask } = await crowded();
    expect(await ask(`/ladder/terraforming?${query}`)).toMatchObject({
      status: 400,
      body: { message: '"limit" is missing or not valid.' },
    });
  },
);
