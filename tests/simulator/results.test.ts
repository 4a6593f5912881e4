import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { removeAccount } from '../../simulator/accounts/removal';
import { botMoves, matchResults, startMatch, viewMatch } from '../../simulator/engine/match';
import { RULES } from '../../simulator/games/registry';
import { recordGames, recordTable } from '../../simulator/ladder/ladder';
import { whyUnrated } from '../../simulator/ladder/unrated';
import { recordedPlayers } from '../../simulator/recordings/botGame';
import { Database } from '../../simulator/store/database';
import { migrate, MIGRATIONS } from '../../simulator/store/migrations';
import { IN_MEMORY, Store } from '../../simulator/store/store';
import { GAMES } from '../../src/catalogue/games';
import { sum } from '../../src/catalogue/lists';
import { statesOf } from '../../src/protocol/recording';
import { temporaryFolder, testSimulator } from '../support/simulator';

const PAIR = ['joueur1', 'joueur2'];

describe.each(Object.values(RULES))('the points of $key', (rules) => {
  test('are counted once a round, told only at the end, and finish at the score', () => {
    const points = vi.fn(rules.points);
    const counted = { ...rules, points };
    let match = startMatch(counted, recordedPlayers(rules, 3), 'points');
    let lastUnfinished = match;
    for (const move of botMoves(counted, match, 'points'))
      [lastUnfinished, match] = [match, move.match];
    const rounds = rules.round(match.game);
    expect(points).toHaveBeenCalledTimes(3 * (rounds - 1));

    const { points: series, ...unscored } = lastUnfinished;
    for (const viewer of [null, 0])
      expect(viewMatch(rules, lastUnfinished, viewer)).toEqual(viewMatch(rules, unscored, viewer));
    for (const result of matchResults(rules, match)) {
      const seat = match.game.players.findIndex(({ userId }) => userId === result.userId);
      expect(result.rounds).toBe(rounds);
      expect(result.points).toEqual([...series.map((round) => round[seat]), result.score]);
      expect(result.points[0]).toBeLessThan(result.score);
      // Megawatt's chart leaves the fuel out, and its score does not.
      if (rules.key === 'megawatt')
        expect(points(match.game, seat)).toBeGreaterThanOrEqual(result.score);
      else expect(points(match.game, seat)).toBe(result.score);
    }
  });
});

describe('a table does not count', () => {
  const table = { gamekey: 'terraforming', seats: 2, members: [{}, {}] };

  test.each([
    [{}, undefined],
    [{ private: true, members: [{ guest: true }] }, 'private'],
    [{ members: [{}, { guest: true }] }, 'guest'],
    [{ seats: 1 }, 'solo'],
  ])('with %j: %s', (change, reason) => {
    expect(whyUnrated({ ...table, ...change })).toBe(reason);
  });

  test('with an option that its game does not rate', () => {
    const unrated = Object.entries(GAMES).flatMap(([gamekey, { options = {} }]) =>
      Object.entries(options).flatMap(([name, option]) =>
        (option.unrated ?? []).map((value) => ({ gamekey, options: { [name]: value } })),
      ),
    );
    expect(unrated).not.toEqual([]);
    for (const change of unrated) expect(whyUnrated({ ...table, ...change })).toBe('options');
  });
});

describe('over the wire', () => {
  async function finish(simulator, gamekey: string, table = {}) {
    const { gameId, clients } = await simulator.seatPlayers(PAIR, {
      gamekey,
      seed: 'rated',
      ...table,
    });
    await Promise.all(clients.map((client) => client.playWith(RULES[gamekey].bot)));
    for (const client of clients) client.close();
    return { gameId, results: clients[0].state.results, user: clients[0].user };
  }

  test('a game moves its own ladder, and its results read the same ever after', async () => {
    const dataDir = temporaryFolder();
    const first = await testSimulator({ dataDir });
    const { gameId, results, user } = await finish(first, 'sevenWonders', { seats: 3 });
    const people = results.filter(({ username }) => PAIR.includes(username));
    expect(people.map(({ rating }) => rating)).toEqual([
      { before: 1500, after: 1516 },
      { before: 1500, after: 1484 },
    ]);
    expect(results.filter(({ rating }) => !rating)).toHaveLength(1);
    expect(results[0]).toMatchObject({ rounds: 18, durationMs: expect.any(Number) });
    expect(results[0].points).toHaveLength(18);
    await first.close();

    const scoring = vi.spyOn(RULES.sevenWonders, 'points');
    onTestFinished(() => scoring.mockRestore());
    const second = await testSimulator({ dataDir });
    const get = async (path: string) => (await second.call('GET', path, user)).body;
    const client = second.connectAs(user);
    await client.join(gameId);
    expect(client.state.results).toEqual(results);
    const replay = statesOf(await get(`/replays/sevenWonders/${gameId}/public`), 0);
    expect(replay.at(-1).results).toEqual(results);
    expect(await get(`/scores/sevenWonders/${gameId}`)).toMatchObject(
      results.map(({ userId, ...result }) => result),
    );
    expect(scoring).not.toHaveBeenCalled();
    expect((await get('/ladder/sevenWonders')).results).toEqual(
      people.map(({ userId, username, rating }) => ({
        _id: userId,
        username,
        ELO: rating.after,
        nbGame: 1,
      })),
    );
    for (const other of [
      'terraforming',
      'terraformingMars',
      'megawatt',
      'heliopolis',
      'throughTheAges',
    ])
      expect(await get(`/ladder/${other}`)).toEqual({ results: [] });
    expect(await get('/terraforming/stats')).toMatchObject({ nbGames: 0, users: [] });
  });

  test('an unknown game has no ladder, and only players may read one', async () => {
    const simulator = await testSimulator();
    const statusOf = async (path: string, name?: string) =>
      (await simulator.call('GET', path, name ? await simulator.signIn(name) : {})).status;
    for (const gamekey of ['chess', 'constructor'])
      expect(await statusOf(`/ladder/${gamekey}`, 'joueur1')).toBe(404);
    expect(await statusOf('/ladder/megawatt')).toBe(401);
    expect(await statusOf('/ladder/megawatt', 'visiteur')).toBe(403);
  });

  test('a removed account leaves every ladder, and its results lose their rating', async () => {
    const dataDir = temporaryFolder();
    const simulator = await testSimulator({ dataDir });
    const { gameId, user } = await finish(simulator, 'megawatt', { seats: 2 });
    await simulator.close();
    const store = new Store(`${dataDir}/demo.db`);
    onTestFinished(() => store.close());
    removeAccount(store, user);
    expect(store.ladder.entries('megawatt').map(({ username }) => username)).toEqual(['joueur2']);
    const rated = store.results.rankingOf(gameId).filter(({ rating }) => rating);
    expect(rated.map(({ username }) => username)).toEqual(['joueur2']);
  });
});

describe('a table that does not count goes to its players’ history, and changes nothing else', () => {
  const rules = RULES.terraforming;

  test.each([
    ['a private one', (table) => ({ ...table, private: true })],
    [
      'one with a guest',
      (table) => ({
        ...table,
        members: table.members.map((member) => ({ ...member, guest: true })),
      }),
    ],
  ])('%s', async (_name, change) => {
    const simulator = await testSimulator({}, { samples: true });
    // One of the two has no game yet, and so is in no list of users.
    const users = [await simulator.signIn('joueur1'), await simulator.signIn('admin')];
    const paths = [
      ...['terraformingMars', ...Object.keys(RULES)].map((key) => `/ladder/${key}`),
      '/terraforming/stats',
      ...users.map(({ _id }) => `/terraforming/stats/user/${_id}`),
    ];
    const answers = () =>
      Promise.all(
        paths.map(async (path) => {
          const headers = { authorization: `Bearer ${users[0].token}` };
          const response = await fetch(`${simulator.url}/api${path}`, { headers });
          expect(response.status).toBe(200);
          return response.text();
        }),
      );
    const before = await answers();
    const members = users.map(({ _id, username }) => ({
      userId: _id,
      username,
      control: 'person',
    }));
    let match = startMatch(rules, members, 'unrated');
    for (const move of botMoves(rules, match, 'unrated')) match = move.match;
    function end(table) {
      simulator.store.tables.save(table);
      const statistics = [0, 1].map((seat) => rules.statistics(match.game, seat));
      return recordTable(simulator.store, table, matchResults(rules, match), statistics);
    }
    const table = {
      id: 'A',
      gamekey: rules.key,
      kind: 'live',
      status: 'finished',
      seats: 2,
      members,
      createdAt: 0,
      endedAt: Date.now(),
    };

    expect(end(change(table)).map(({ rating }) => rating)).toEqual([undefined, undefined]);
    expect(await answers()).toEqual(before);
    const history = await simulator.call('GET', `/connectedPlayers/${users[0]._id}`, users[0]);
    expect(history.body.games[0].gameId).toBe('A');

    end({ ...table, id: 'B' });
    expect(await answers()).not.toEqual(before);
  });
});

test('a solo game that is lost is stored as lost', async () => {
  const simulator = await testSimulator();
  const user = await simulator.signIn('joueur1');
  const player = { userId: user._id, username: user.username };
  const members = [{ ...player, control: 'person' }];
  const table = {
    id: 'A',
    gamekey: 'terraforming',
    kind: 'live',
    status: 'finished',
    seats: 1,
    members,
    createdAt: 0,
    endedAt: 9,
  };
  simulator.store.tables.save(table);
  const result = { ...player, position: 1, score: 60, won: false };
  expect(recordTable(simulator.store, table, [result], [])).toEqual([{ ...result, durationMs: 9 }]);
  const { body } = await simulator.call('GET', `/connectedPlayers/${user._id}`, user);
  expect(body.games).toMatchObject([{ position: 1, won: false }]);
});

test('the migration rates past games oldest first, as they would have been at the time', () => {
  const seat = (userId: string, position: number, control = 'person') => ({
    userId,
    username: userId,
    position,
    score: 0,
    control,
  });
  const games = [
    [seat('a', 1), seat('b', 2), seat('bot', 3, 'bot')],
    [seat('bot', 1, 'bot'), seat('c', 2)],
    [seat('c', 1), seat('a', 1), seat('b', 3, 'left')],
    [seat('b', 1), seat('a', 2)],
  ].map((seats, index) => ({ tableId: `t${index}`, gamekey: 'heliopolis', endedAt: index, seats }));

  const live = new Store(IN_MEMORY);
  for (const { tableId } of games) live.tables.addSample(tableId, 'heliopolis', 0);
  recordGames(live, games);

  const file = `${temporaryFolder()}/old.db`;
  const old = new Database(file);
  migrate(old, MIGRATIONS.slice(0, 6));
  for (const id of ['a', 'b', 'c'])
    old.runText(
      'INSERT INTO users VALUES (?, ?, ?, ?, ?, ?, 1, NULL, 0, 1, 0, NULL)',
      Array(6).fill(id),
    );
  for (const { tableId, endedAt, seats } of games.toReversed()) {
    old.runText(
      `INSERT INTO tables VALUES (?, 'heliopolis', 'live', 'finished', NULL, 0, 'damaged')`,
      [tableId],
    );
    for (const { userId, position, control } of seats)
      old.runText(
        `INSERT INTO scores VALUES (?, ?, ?, 'heliopolis', ?, ?, 0, NULL, ?, NULL, ?, 0)`,
        [tableId, userId, userId, position, seats.length, control, endedAt],
      );
  }
  old.close();
  const migrated = new Store(file);
  onTestFinished(() => [live, migrated].forEach((store) => store.close()));

  const ladder = migrated.ladder.entries('heliopolis');
  expect(ladder).toEqual(live.ladder.entries('heliopolis'));
  expect(sum(ladder.map(({ nbGame }) => nbGame))).toBe(7);
  for (const { tableId } of games)
    expect(migrated.results.rankingOf(tableId)).toEqual(live.results.rankingOf(tableId));
});
