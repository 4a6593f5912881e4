import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { runArena } from '../../simulator/bots/arena';
import { RULES } from '../../simulator/games/registry';
import { tuneWeights } from '../../simulator/tuning/selfPlay';
import { sum } from '../../src/catalogue/lists';
import { expectOneLineError, tablee } from '../support/cli';
import { createTable, signIn, TestClient } from '../support/client';
import { spawnSimulator } from '../support/process';
import { temporaryFolder } from '../support/simulator';

const { megawatt } = RULES;
const words = (line: string) => line.split(' ');

test('the arena gives the same figures for a seed, but for the times', { tags: 'full' }, () => {
  const run = (seed: string) => {
    const line = `arena megawatt --bots Normal,easy,easy --games 3 --json --seed ${seed}`;
    const { bots, ...rest } = JSON.parse(tablee(words(line)).stdout);
    expect(bots[0].longestThinkMs).toBeGreaterThan(bots[0].meanThinkMs);
    return { ...rest, bots: bots.map(({ meanThinkMs, longestThinkMs, ...bot }) => bot) };
  };
  const report = run('a');
  expect(report).toEqual({
    games: 3,
    rounds: expect.any(Number),
    bots: ['normal', 'easy', 'easy'].map((level) => ({
      level,
      wins: expect.any(Number),
      meanScore: expect.any(Number),
    })),
  });
  expect(sum(report.bots.map(({ wins }) => wins))).toBeCloseTo(3);
  expect(run('a')).toEqual(report);
  expect(run('b')).not.toEqual(report);
});

test.each([true, false])('a bot alone in the arena wins only by its goal (met: %s)', (won) => {
  const solo = {
    ...RULES.terraforming,
    offers: () => [],
    results: ({ players }) => [{ userId: players[0].userId, position: 1, score: 50, won }],
  };
  const [bot] = runArena(solo, { bots: ['easy'], games: 1, seed: 'a' }).bots;
  expect(bot.wins).toBe(Number(won));
});

test('the arena gives each bot each seat in turn, and splits a shared win', () => {
  const placed = (positions: number[]) => ({
    ...megawatt,
    offers: () => [],
    results: ({ players }) =>
      players.map(({ userId }, seat) => ({ userId, position: positions[seat], score: 10 ** seat })),
  });
  const contest = { bots: ['easy', 'easy', 'easy'], games: 2, seed: 'a' };
  expect(runArena(placed([1, 1, 3]), contest).bots).toMatchObject([
    { wins: 1, meanScore: (1 + 10) / 2 },
    { wins: 0.5, meanScore: (10 + 100) / 2 },
    { wins: 0.5, meanScore: (100 + 1) / 2 },
  ]);
});

test('self-play moves a weight towards what wins, and leaves the others', () => {
  // Each seat names a number, and the nearest to 7 wins.
  const rules = {
    setUp: (players) => ({ players, named: [] }),
    offers: ({ named }, seat) => (named.length === seat ? [{}] : []),
    play: (state, _seat, { guess }) => ({ ...state, named: [...state.named, guess] }),
  };
  const search = {
    conceal: () => undefined,
    imagine: () => undefined,
    candidates: (_world, _seat, { guess }) => [{ action: { guess } }],
    evaluate: ({ named }, seat) => -Math.abs(named[seat] - 7),
  };
  const training = { rounds: 200, seats: 3, seed: 'a', effort: { width: 1 }, rate: 0.05 };
  const tuned = tuneWeights(
    rules,
    search,
    { guess: 4, kept: 1 },
    { ...training, names: ['guess'] },
  );
  expect(tuned).toEqual({ guess: expect.closeTo(7, 1), kept: 1 });
});

test('tuning gives the same weights again, in the shape that is shipped', { tags: 'full' }, () => {
  const file = join(temporaryFolder(), 'weights.json');
  const { stdout } = tablee(words('tune-bots megawatt --rounds 4'));
  tablee([...words('tune-bots megawatt --rounds 4 --out'), file]);
  expect(readFileSync(file, 'utf8')).toBe(stdout);
  expect(Object.keys(JSON.parse(stdout))).toEqual(Object.keys(megawatt.search!.weights));
  expect(JSON.parse(stdout)).not.toEqual(megawatt.search!.weights);
});

test.each([
  ['arena chess', 'name one of terraforming'],
  ['arena megawatt --bots strong,expert', 'not "expert"'],
  ['arena sevenWonders --bots strong,easy', 'takes 3 to'],
  ['arena megawatt --games 0', '--games must be a whole number'],
  ['arena megawatt --option length=endless', 'length'],
  ['tune-bots megawatt --only luck', '"luck" is not a weight'],
  ['tune-bots megawatt --rounds 1 --out no/such/folder.json', 'cannot write'],
])('`%s` is refused in one line', { tags: 'full' }, (line, cause) =>
  expectOneLineError(words(line), cause),
);

test('the built server finds its worker, and stops with it', { tags: 'full' }, async () => {
  const server = await spawnSimulator(['--data-dir', temporaryFolder()]);
  onTestFinished(async () => void (await server.stop('SIGKILL')));
  const me = new TestClient(server.url, await signIn(server.url, 'joueur1'));
  onTestFinished(() => me.close());
  await me.join(await createTable(server.url, me.user.token!, { bots: ['strong'], start: true }));
  await me.playWith(megawatt.bot, 5);
  await me.until(() => me.actions.length);
  expect(await me.send('hint')).toMatchObject({ ok: true });
  expect(await server.stop()).toBe(0);
  expect(server.output()).not.toContain('Error');
});
