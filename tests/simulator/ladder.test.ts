import { describe, expect, onTestFinished, test } from 'vitest';
import { playSample, readSamples } from '../../simulator/demo/samples';
import { terraforming } from '../../simulator/games/terraforming/rules';
import { generalStats, userStats } from '../../simulator/ladder/answers';
import { generalTally, playerTally, recordGames } from '../../simulator/ladder/ladder';
import { IN_MEMORY, Store } from '../../simulator/store/store';
import { sum } from '../../src/catalogue/lists';
import { frenchCardName } from '../../src/catalogue/terraforming/phrases';
import { temporaryFolder, testSimulator } from '../support/simulator';

const LADDER = '/ladder/terraformingMars';
const STATS = '/terraforming/stats';
const [[{ statistics }]] = readSamples();

const seat = (username: string, position: number, rest = {}) => ({
  userId: username,
  username,
  position,
  score: 100 - position,
  control: 'person',
  statistics,
  ...rest,
});

/** A store that has recorded games, one at a time. Each is a list of seats. */
function storeAfter(...games) {
  const store = new Store(IN_MEMORY);
  onTestFinished(() => store.close());
  games.forEach((seats, index) => {
    store.tables.addSample(`t${index}`, 'terraforming', index);
    recordGames(store, [
      {
        tableId: `t${index}`,
        gamekey: 'terraforming',
        endedAt: index,
        durationMs: 1000 * (index + 1),
        seats,
      },
    ]);
  });
  return store;
}
const ratingsIn = (store) =>
  Object.fromEntries(
    store.ladder.entries('terraforming').map(({ username, ELO }) => [username, ELO]),
  );
const ratingsAfter = (...games) => ratingsIn(storeAfter(...games));

describe('ELO', () => {
  const duel = [seat('a', 1), seat('b', 2)];

  test('is a duel with each person at the table', () => {
    expect(ratingsAfter(duel)).toEqual({ a: 1516, b: 1484 });
    expect(ratingsAfter([...duel, seat('c', 3)])).toEqual({ a: 1516, b: 1500, c: 1484 });
    expect(ratingsAfter(duel, duel).a).toBeCloseTo(1530.53, 2);
    expect(ratingsAfter(duel, [seat('a', 2), seat('b', 1)]).b).toBeCloseTo(1501.47, 2);
  });

  test('leaves bots out', () => {
    const bot = seat('bot', 1, { control: 'bot' });
    expect(ratingsAfter([bot, seat('a', 2)])).toEqual({});
    expect(ratingsAfter([bot, seat('a', 2), seat('b', 3)])).toEqual({ a: 1516, b: 1484 });
  });

  test('ranks last whoever left, and gives them no win and no record', () => {
    const store = storeAfter([seat('a', 1, { control: 'left' }), seat('b', 2), seat('c', 3)]);
    expect(ratingsIn(store)).toEqual({ a: 1484, b: 1516, c: 1500 });
    expect(generalStats(generalTally(store), [])).toMatchObject({
      userMostWinsUsername: 'b',
      playerStats: { maxPoints: { username: 'b', value: 98 } },
    });
  });

  test('does not depend on the order of the seats, ties included', () => {
    const tie = [seat('a', 1), seat('b', 1), seat('c', 1), seat('d', 4)];
    const ratings = ratingsAfter(duel, tie);
    expect(ratingsAfter(duel, tie.toReversed())).toEqual(ratings);
    expect(ratings.a).toBeLessThan(ratings.c + 16);
    expect(sum(Object.values(ratings))).toBeCloseTo(6000);
    expect(ratingsAfter([seat('a', 1), seat('b', 1)])).toEqual({ a: 1500, b: 1500 });
  });

  test('refuses a second result for a table', () => {
    const store = storeAfter(duel);
    expect(() =>
      recordGames(store, [{ tableId: 't0', gamekey: 'terraforming', endedAt: 0, seats: duel }]),
    ).toThrow(/UNIQUE/);
    expect(ratingsIn(store)).toEqual({ a: 1516, b: 1484 });
  });
});

test('the statistics keep bests, last values, totals and times', () => {
  const played = (corporation, rating, cards, thinkingMs) => ({
    thinkingMs,
    statistics: { ...statistics, corporation, rating, cards, cities: 2 },
  });
  const store = storeAfter(
    [
      seat('a', 1, played('thorgate', 40, ['mine', 'grass'], 300)),
      seat('b', 2, played('helion', 45, [], 100)),
    ],
    [
      seat('b', 1, played('helion', 20, [], 900)),
      seat('a', 2, played('helion', 30, ['grass'], 500)),
    ],
  );
  expect(userStats(playerTally(store, seat('a', 1)))).toMatchObject({
    global: {
      nbGames: 2,
      nbWins: 1,
      averagePosition: 1.5,
      averageTime: 400,
      totalTimeInGame: 3000,
    },
    other: {
      mostPlayedCard: frenchCardName('grass'),
      numberPlayedCard: 2,
      numberPlayableCards: 266,
      numberPlayedCorpos: 2,
      totalPlayableCorpos: 29,
    },
    best: { bestScore: 99, lastScore: 98, bestNT: 40, lastNT: 30 },
    last: { lastCardPlayed: 1 },
    total: { totalCardPlayed: 3, totalNT: 70, totalCity: 4 },
    corpos: { [frenchCardName('thorgate')]: { nbPlayed: 1, nbWin: 1 } },
  });
  expect(generalStats(generalTally(store), [])).toMatchObject({
    nbGames: 2,
    corpoMostGameCorpo: frenchCardName('helion'),
    corpoMostGameNbGame: 3,
    playerStats: {
      maxNt: { username: 'b', value: 45 },
      minPoints: { value: 98 },
      quickestPlayer: { username: 'b', value: 100 },
      slowestPlayer: { username: 'b', value: 900 },
    },
    otherStats: { totalTime: 3000, shortestGame: 1000, longestGame: 2000, totalNbCity: 8 },
  });
});

describe('over the wire', () => {
  const PAIR = ['joueur1', 'joueur2'];
  const TABLE = { gamekey: 'terraforming', seed: 'ladder' };
  const reader = async (simulator) => {
    const user = await simulator.signIn('joueur1');
    return async (path: string) =>
      (await simulator.call('GET', path.replace(':me', user._id), user)).body;
  };

  test('a finished game moves the ladder and the statistics, once, even across a restart', async () => {
    const dataDir = temporaryFolder();
    const first = await testSimulator({ dataDir });
    const read = await reader(first);
    expect(await read(LADDER)).toEqual({ results: [] });
    const { clients } = await first.seatPlayers(PAIR, TABLE);
    await Promise.all(clients.map((client) => client.playWith(terraforming.bot)));
    const [winner, loser] = clients[0].state.results;
    const answers = (get) =>
      Promise.all([LADDER, STATS, `${STATS}/user/${winner.userId}`].map(get));
    const [ladder, general, own] = await answers(read);
    expect(ladder.results).toEqual([
      { _id: winner.userId, username: winner.username, ELO: 1516, nbGame: 1 },
      { _id: loser.userId, username: loser.username, ELO: 1484, nbGame: 1 },
    ]);
    expect(general).toMatchObject({
      nbGames: 1,
      playerStats: { maxPoints: { username: winner.username, value: winner.score } },
    });
    expect(own).toMatchObject({ global: { nbWins: 1 }, best: { bestScore: winner.score } });
    expect(own.global.averageTime).toBeGreaterThan(0);
    expect(own.global.averageTime).toBeLessThanOrEqual(general.otherStats.totalTime);

    await first.close();
    expect(await answers(await reader(await testSimulator({ dataDir })))).toEqual([
      ladder,
      general,
      own,
    ]);
  }, 60_000);

  test('an abandoned table counts for nothing', async () => {
    const simulator = await testSimulator({ botDelayMs: '60000' });
    const { gameId, clients } = await simulator.seatPlayers(PAIR, TABLE);
    for (const client of clients) await client.send('leave');
    expect(simulator.store.tables.find(gameId).status).toBe('abandoned');
    const read = await reader(simulator);
    expect(await read(LADDER)).toEqual({ results: [] });
    expect(await read(STATS)).toMatchObject({ nbGames: 0, users: [] });
    expect(await read(`${STATS}/user/:me`)).toMatchObject({
      global: { nbGames: 0, averagePosition: null },
    });
    expect(await read(`${STATS}/user/nobody`)).toMatchObject({ code: 'UserNotFound' });
  });

  test('only players may read them', async () => {
    const simulator = await testSimulator();
    const visitor = await simulator.signIn('visiteur');
    for (const path of [LADDER, STATS, `${STATS}/user/${visitor._id}`]) {
      expect((await simulator.call('GET', path)).status).toBe(401);
      expect((await simulator.call('GET', path, visitor)).status).toBe(403);
    }
  });

  test('demo mode loads its samples once, marks them, and has no replay of them', async () => {
    const dataDir = temporaryFolder();
    await (await testSimulator({ dataDir }, { samples: true })).close();
    const read = await reader(await testSimulator({ dataDir }, { samples: true }));
    expect(await read(STATS)).toMatchObject({ nbGames: readSamples().length, sample: true });
    expect((await read(LADDER)).results.map(({ sample }) => sample)).toEqual([
      true,
      true,
      true,
      true,
    ]);
    const [game] = (await read('/connectedPlayers/:me')).games;
    expect(game.sample).toBe(true);
    expect(await read(`/replays/terraforming/${game.gameId}/public`)).toMatchObject({
      code: 'GameNotFound',
    });
  });

  test('hosted mode has no samples', async () => {
    const { store } = await testSimulator({ hosted: true }, { samples: true });
    expect(generalTally(store).games).toBe(0);
  });
});

test('a sample is what the bots play from its seed', () => {
  expect(readSamples()[2]).toEqual(playSample(2));
}, 30_000);
