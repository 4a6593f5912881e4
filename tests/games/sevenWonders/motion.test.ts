import { expect, test } from 'vitest';
import { readRecording } from '../../../simulator/recordings/files';
import { sum } from '../../../src/catalogue/lists';
import { cuesBetween } from '../../../src/components/sevenWonders/motion/cues';
import { TABLE_TEXT } from '../../../src/components/sevenWonders/table/text';
import { statesOf } from '../../../src/protocol/recording';

const recording = readRecording('fixtures/recordings/sevenWonders-7p-22.json.gz');
const { userId } = recording.viewers[0];
const states = statesOf(recording, 0).filter((state) => state?.board);
const cuesFor = (viewer: string) =>
  states
    .slice(1)
    .flatMap((after, step) => cuesBetween(states[step], after, viewer, TABLE_TEXT.french));
const cues = cuesFor(userId);
const { cities } = states.at(-1).board;
const placed = (kind: string, start: string) =>
  cues.filter((cue) => cue.kind === kind && String(cue.at).startsWith(start));
const fromHand = (cue) => cue.kind === 'travel' && String(cue.from).startsWith('hand:');

test('each age and each war has its moment, in order', () => {
  expect(cues.filter(({ kind }) => kind === 'moment').map(({ title }) => title)).toEqual([
    'Âge I',
    'Conflits de l’âge I',
    'Âge II',
    'Conflits de l’âge II',
    'Âge III',
    'Conflits de l’âge III',
  ]);
});

test('the wars tell of every token that the cities end with', () => {
  const battles = cues.flatMap(({ detail }) => detail?.props.battles ?? []);
  for (const city of cities) {
    const won = battles.filter(({ winner }) => winner === city.userId);
    const lost = battles.filter(
      ({ winner, loser, isReturned }) => (isReturned ? winner : loser) === city.userId,
    );
    expect(sum(won.map(({ points }) => points)) - lost.length).toBe(sum(city.tokens));
    expect(placed('drop', `token:${city.userId}:`)).toHaveLength(city.tokens.length);
  }
});

test('every card and stage lands once, and the coins that float add up', () => {
  for (const { userId: owner, cards, leaders, buried, stages, coins } of cities) {
    expect(placed('drop', `card:${owner}:`)).toHaveLength([...cards, ...leaders, ...buried].length);
    expect(placed('drop', `stage:${owner}:`)).toHaveLength(stages);
    expect(6 + sum(placed('gain', `coins:${owner}`).map(({ amount }) => amount))).toBe(coins);
  }
});

test('each of my 18 cards and 3 leaders leaves my hand, and none leaves the television', () => {
  expect(cues.filter(fromHand)).toHaveLength(21);
  expect(cuesFor('').filter(fromHand)).toEqual([]);
});

test('coins travel between neighbours only', () => {
  const seatAt = (spot) => cities.findIndex((city) => spot === `coins:${city.userId}`);
  const trades = cues.filter((cue) => cue.kind === 'travel' && !fromHand(cue));
  expect(trades.length).toBeGreaterThan(10);
  for (const { from, to } of trades) expect([1, 6]).toContain(Math.abs(seatAt(from) - seatAt(to)));
});
